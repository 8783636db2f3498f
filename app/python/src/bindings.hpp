#pragma once

#include <nanobind/nanobind.h>

namespace waiter::python {

void bind_runs(nanobind::module_& module);
void bind_experiments(nanobind::module_& module);

}  // namespace waiter::python
