#pragma once

// The byte level of a save: little-endian numbers, inside a versioned and checksummed envelope.
// docs/saves.md specifies the format.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "appraisal/range.hpp"
#include "checks.hpp"
#include "emotion_table.hpp"
#include "little_endian.hpp"

namespace appraisal::detail {

inline constexpr std::uint32_t format_version = 3;

/// A whole-number setting is saved as a u8 if its range allows, and else as a u32.
constexpr bool fits_a_byte(const Range& range) {
  return range.low >= 0 && range.high <= 255;
}

// The bits of a relation's flags. A liking from a save that lacks the second counts as set.
inline constexpr unsigned pinned_bit = 1;
inline constexpr unsigned never_set_bit = 2;

class ByteReader;
class ByteWriter;

/// Calls `write_payload` twice, first for the length, so that no copy of a large save is held.
void write_envelope(std::ostream& stream, const std::function<void(ByteWriter&)>& write_payload,
                    std::uint32_t version = format_version);

/// `read_payload` is given the version. It runs before the checksum is known, so what it makes may
/// be used only once this returns. A truncation or a wrong checksum outranks its own refusal.
void read_envelope(std::istream& stream,
                   const std::function<void(ByteReader&, std::uint32_t)>& read_payload);

[[noreturn]] void refuse_as_corrupt(std::string_view cause);

inline void require(bool holds, std::string_view otherwise) {
  if (!holds) [[unlikely]] {
    refuse_as_corrupt(otherwise);
  }
}

/// A save is written and read in pieces that stay in the cache.
inline constexpr std::size_t piece_size = std::size_t{1} << 18U;

class ByteWriter {
 public:
  using Sink = std::function<void(std::string_view piece)>;

  explicit ByteWriter(Sink sink) : sink_(std::move(sink)) {}

  void u8(std::uint8_t value) { put(value); }
  void u32(std::uint32_t value) { put(value); }
  void u64(std::uint64_t value) { put(value); }
  void f32(float value) { u32(std::bit_cast<std::uint32_t>(value)); }
  void f64(double value) { u64(std::bit_cast<std::uint64_t>(value)); }
  void flag(bool value) { u8(value ? 1 : 0); }
  void count(std::size_t value) { u32(static_cast<std::uint32_t>(value)); }

  void bytes(std::string_view value);
  void text(std::string_view value) {
    count(value.size());
    bytes(value);
  }
  void optional(const std::optional<double>& value) {
    flag(value.has_value());
    if (value) {
      f64(*value);
    }
  }

  /// A bit for each of these emotions that is present, then their intensities.
  void emotions(std::span<const float> intensities, std::span<const Emotion> which = held_emotions);

  /// Hands on what is waiting. It must be called at the end.
  void flush();

 private:
  using Piece = std::array<char, piece_size>;

  template <typename Number>
  void put(Number value) {
    if (filled_ + sizeof value > piece_size) [[unlikely]] {
      flush();
    }
    const std::size_t at = filled_;
    store_little_endian(piece_->data() + at, value);
    filled_ = at + sizeof value;
  }

  Sink sink_;
  std::unique_ptr<Piece> piece_{new Piece};  // Not cleared, which would be most of a small save.
  std::size_t filled_ = 0;
};

/// Reads a payload through a small window, and refuses to read past its end. Memory grows with the
/// bytes that arrive, not with any length that they claim.
class ByteReader {
 public:
  /// The checksum is that of what came before.
  ByteReader(std::streambuf& source, std::uint64_t size, std::uint32_t checksum)
      : source_(source), size_(size), unread_(size), checksum_(checksum) {}
  ByteReader(const ByteReader&) = delete;
  ByteReader& operator=(const ByteReader&) = delete;

  std::uint8_t u8() { return get<std::uint8_t>(); }
  std::uint32_t u32() { return get<std::uint32_t>(); }
  std::uint64_t u64() { return get<std::uint64_t>(); }
  float f32() { return std::bit_cast<float>(u32()); }
  double f64() { return std::bit_cast<double>(u64()); }
  bool flag() {
    const std::uint8_t value = u8();
    require(value <= 1, "a flag is neither 0 nor 1");
    return value == 1;
  }

  /// The length of a list whose items take at least this many bytes, if so many are left.
  std::size_t count(std::size_t least_item_size) {
    const std::size_t claimed = u32();
    require(claimed <= std::min<std::uint64_t>(left(), window_.max_size()) / least_item_size,
            "a list is longer than the save");
    make_ready(claimed * least_item_size);
    return claimed;
  }

  /// It holds until the next read.
  std::string_view text() {
    const std::size_t size = count(1);
    return {take(size), size};
  }
  std::optional<double> optional() { return flag() ? std::optional(f64()) : std::nullopt; }
  void emotions(std::span<float> intensities, std::span<const Emotion> which = held_emotions);

  /// A time from `earliest` up to the clock's.
  double time(double earliest, double clock) {
    // A denormal clock may have been flushed to 0 after it dated something.
    const double latest = std::max(clock, std::numeric_limits<double>::min());
    return checked("a time", f64(), {earliest, latest, "within the clock's range"});
  }

  bool at_end() const { return left() == 0; }

  /// Skips what is left, and returns the checksum of it all.
  std::uint32_t finish();

 private:
  std::size_t ready() const { return static_cast<std::size_t>(end_ - next_); }
  std::uint64_t left() const { return ready() + unread_; }

  void make_ready(std::size_t size) {
    if (size > ready()) [[unlikely]] {
      refill(size);
    }
  }
  void refill(std::size_t size);
  void append_piece();

  const char* take(std::size_t size) {
    make_ready(size);
    return std::exchange(next_, next_ + size);
  }

  template <typename Number>
  Number get() {
    return load_little_endian<Number>(take(sizeof(Number)));
  }

  std::streambuf& source_;
  std::uint64_t size_;
  std::uint64_t unread_;  ///< What is still in the source.
  std::uint32_t checksum_;
  std::string window_;
  const char* next_ = window_.data();
  const char* end_ = next_;
};

}  // namespace appraisal::detail
