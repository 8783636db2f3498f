#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "growth.hpp"

namespace appraisal::detail {

/// A std::vector of plain values in 16 bytes, not 24. Every agent has several.
template <typename T>
class ShortList {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  ShortList() = default;
  ShortList(const ShortList& other) : ShortList(other, other.size_) {}
  ShortList(ShortList&& other) noexcept { swap(other); }
  // Two, as with one that takes a value, GCC makes a holder's copy assignment noexcept.
  ShortList& operator=(const ShortList& other) {
    ShortList copy(other);
    swap(copy);
    return *this;
  }
  ShortList& operator=(ShortList&& other) noexcept {
    swap(other);
    return *this;
  }
  ~ShortList() {
    if (items_ != nullptr) {
      std::allocator<T>().deallocate(items_, capacity_);
    }
  }

  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }

  T* begin() { return items_; }
  T* end() { return items_ + size_; }
  const T* begin() const { return items_; }
  const T* end() const { return items_ + size_; }
  T& operator[](std::size_t position) { return items_[position]; }
  const T& operator[](std::size_t position) const { return items_[position]; }
  T& back() { return items_[size_ - 1]; }

  void reserve(std::size_t capacity) {
    if (capacity > capacity_) {
      *this = ShortList(*this, capacity);
    }
  }
  void shrink_to_fit() { *this = ShortList(*this); }

  void push_back(T item) {
    reserve_one_more(*this);
    std::construct_at(items_ + size_++, item);
  }
  /// The argument must not refer into the list.
  void emplace_back(const auto& argument) {
    reserve_one_more(*this);
    std::construct_at(items_ + size_++, argument);
  }
  void pop_back() { --size_; }

  void insert(const T* place, T item) {
    const std::ptrdiff_t position = place - items_;
    push_back(item);
    std::move_backward(items_ + position, end() - 1, end());
    items_[position] = item;
  }
  void erase(const T* place) {
    T* hole = items_ + (place - items_);
    std::move(hole + 1, end(), hole);
    pop_back();
  }

 private:
  ShortList(const ShortList& other, std::size_t capacity)
      : items_(capacity > 0 ? std::allocator<T>().allocate(capacity) : nullptr),
        size_(other.size_),
        capacity_(static_cast<std::uint32_t>(capacity)) {
    std::uninitialized_copy(other.begin(), other.end(), items_);
  }

  void swap(ShortList& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  T* items_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
};

}  // namespace appraisal::detail
