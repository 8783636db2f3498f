#pragma once

#include "sim/session/session.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

/// The typed mind as its file would hold it, with no key left out; its mistakes, by their JSON
/// pointers; and the values at this step.
Json mind_view(const Session& session);

/// The command's "patch" is a JSON Patch on that form. An operation may have the text of a
/// "number" in place of its "value". Throws InputError.
void patch_mind(Session& session, const Json& command);

}  // namespace waiter::ui::web
