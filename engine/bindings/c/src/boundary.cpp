#include "boundary.hpp"

#include <array>
#include <new>

namespace appraisal::c {
namespace {

// With a destructor, it would keep the library loaded until its thread ends.
thread_local std::array<char, 1024> last_error{};

appraisal_status failure(appraisal_status status, std::string_view message) {
  std::size_t length = std::min(message.size(), last_error.size() - 1);
  const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
  while (length > 0 && length < message.size() && continues_a_character(message[length])) {
    --length;
  }
  last_error[message.copy(last_error.data(), length)] = '\0';
  return status;
}

}  // namespace

appraisal_status status_of_current_exception() noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return failure(refusal.status(), refusal.what());
  } catch (const StaleId& error) {
    return failure(APPRAISAL_STALE_ID, error.what());
  } catch (const std::invalid_argument& error) {
    return failure(APPRAISAL_BAD_VALUE, error.what());
  } catch (const LoadError& error) {
    return failure(APPRAISAL_REFUSED_SAVE, error.what());
  } catch (const std::bad_alloc&) {
    return failure(APPRAISAL_NO_MEMORY, "there is not enough memory");
  } catch (const std::length_error& error) {
    return failure(APPRAISAL_OVER_LIMIT, error.what());
  } catch (const std::exception& error) {
    return failure(APPRAISAL_FAILED, error.what());
  } catch (...) {
    return failure(APPRAISAL_FAILED, "a callback threw an exception");
  }
}

void refuse_null(const char* what) {
  throw std::invalid_argument(std::string(what) + " is null");
}

void check_not_in_callback(const appraisal_engine& handle) {
  if (handle.is_changing) {
    throw Refusal(APPRAISAL_IN_CALLBACK,
                  "a custom function may read its engine, but not change or destroy it");
  }
}

void check_size(const char* what, std::size_t size, std::size_t known) {
  if (size != known) {
    throw std::invalid_argument("the size of " + std::string(what) + " is " + std::to_string(size) +
                                ", but must be " + std::to_string(known) +
                                ": start from its appraisal_default_ function, and use a library "
                                "that is no older than the header");
  }
}

}  // namespace appraisal::c

const char* appraisal_last_error() {
  return appraisal::c::last_error.data();
}
