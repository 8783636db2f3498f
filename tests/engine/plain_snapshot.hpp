#pragma once

#include "tests/engine/script.hpp"
#include "tests/plain/plain_engine.hpp"

namespace test {

/// As of the tuned engine, if the plain one's agents and goals go by key_of.
Snapshot snapshot(const plain::Engine& engine);

}  // namespace test
