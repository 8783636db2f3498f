#pragma once

// What every function of the C API goes through: no exception out, and no bad pointer in.

#ifdef APPRAISAL_C_SHARED
#ifdef _WIN32
#define APPRAISAL_API __declspec(dllexport)
#else
#define APPRAISAL_API __attribute__((visibility("default")))
#endif
#endif

#include <algorithm>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "appraisal/appraisal.h"
#include "appraisal/engine.hpp"

struct appraisal_engine {
  appraisal::Engine engine;
  bool is_changing = false;  ///< So any call that comes now is from a callback.
  bool keeps_records = false;
  std::vector<appraisal::Appraisal> records{};
};

namespace appraisal::c {

/// For what C++ has no exception of its own.
class Refusal : public std::runtime_error {
 public:
  Refusal(appraisal_status status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  [[nodiscard]] appraisal_status status() const { return status_; }

 private:
  appraisal_status status_;
};

/// Only within a handler. Keeps the message for appraisal_last_error().
appraisal_status status_of_current_exception() noexcept;

template <typename Work>
appraisal_status guarded(const Work& work) noexcept {
  try {
    work();
    return APPRAISAL_OK;
  } catch (...) {
    return status_of_current_exception();
  }
}

[[noreturn]] void refuse_null(const char* what);
void check_not_in_callback(const appraisal_engine& handle);
void check_size(const char* what, std::size_t size, std::size_t known);

template <typename T>
T& required(const char* what, T* pointer) {
  if (pointer == nullptr) {
    refuse_null(what);
  }
  return *pointer;
}

template <typename T>
std::span<T> array_at(const char* what, T* items, std::size_t count) {
  return count == 0 ? std::span<T>() : std::span(&required(what, items), count);
}

/// A struct that carries its size.
template <typename Definition>
Definition& sized(const char* what, Definition* definition) {
  check_size(what, required(what, definition).size, sizeof(Definition));
  return *definition;
}

template <typename Work>
appraisal_status reading(const appraisal_engine* handle, const Work& work) noexcept {
  return guarded([&] { work(required("engine", handle).engine); });
}

template <typename Work>
appraisal_status changing(appraisal_engine* handle, const Work& work) noexcept {
  if (const appraisal_status refused =
          guarded([&] { check_not_in_callback(required("engine", handle)); })) {
    return refused;
  }
  handle->is_changing = true;
  const appraisal_status status = guarded([&] { work(handle->engine); });
  handle->is_changing = false;
  return status;
}

/// A change that can raise emotions. The work is also given where to record them, or null.
template <typename Work>
appraisal_status appraising(appraisal_engine* handle, const Work& work) noexcept {
  std::ptrdiff_t old = 0;
  const appraisal_status status = changing(handle, [&](Engine& engine) {
    old = std::ssize(handle->records);
    work(engine, handle->keeps_records ? &handle->records : nullptr);
  });
  // A call that was refused outright leaves the old ones.
  if (old > 0 && (status == APPRAISAL_OK || std::ssize(handle->records) > old)) {
    handle->records.erase(handle->records.begin(), handle->records.begin() + old);
  }
  return status;
}

/// Fills the caller's buffer, as the header says of lists.
template <typename Items, typename T, typename Convert = std::identity>
void write_list(const Items& items, T* room, std::size_t capacity, std::size_t* count,
                Convert convert = {}) {
  required("count", count) = items.size();
  if (room == nullptr && capacity == 0) {
    return;
  }
  const std::span<T> buffer = array_at("the buffer", room, capacity);
  if (buffer.size() < items.size()) {
    throw Refusal(APPRAISAL_TOO_SMALL, "the buffer has room for " + std::to_string(capacity) +
                                           ", but needs " + std::to_string(items.size()));
  }
  std::ranges::transform(items, buffer.begin(), convert);
}

inline void write_text(const std::string& text, char* room, std::size_t capacity,
                       std::size_t* count) {
  write_list(std::span(text.c_str(), text.size() + 1), room, capacity, count);
}

}  // namespace appraisal::c
