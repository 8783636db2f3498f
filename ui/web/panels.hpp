#pragma once

// The tabs that only show things, as lists of blocks; and the form of settings.

#include "sim/session/session.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

Json now_view(const Lab& lab);
Json why_view(const Lab& lab);
Json settings_view(const Session& session);

}  // namespace waiter::ui::web
