#include "save_bytes.hpp"

#include <algorithm>
#include <istream>
#include <ostream>
#include <utility>

#include "appraisal/saving.hpp"
#include "bits.hpp"
#include "crc32.hpp"

namespace appraisal::detail {
namespace {

using Cause = LoadError::Cause;

constexpr std::string_view magic = "APPRAISE";

/// Returns how many there were. It reads the buffer, as a stream may be set to throw at its end.
std::size_t append_up_to(std::string& bytes, std::streambuf& source, std::size_t size) {
  const std::size_t start = bytes.size();
  bytes.resize(start + size);
  std::size_t done = 0;
  for (std::streamsize count = 1; count > 0 && done < size;) {
    count = source.sgetn(&bytes[start + done], static_cast<std::streamsize>(size - done));
    done += static_cast<std::size_t>(count);
  }
  bytes.resize(start + done);
  return done;
}

[[noreturn]] void refuse_as_truncated(const std::string& part, std::uint64_t found,
                                      std::uint64_t size) {
  throw LoadError(Cause::truncated, "the save is truncated: its " + part + " has " +
                                        std::to_string(found) + " of " + std::to_string(size) +
                                        " bytes");
}

std::string read_exactly(std::streambuf& source, std::size_t size, const std::string& part) {
  std::string bytes;
  if (append_up_to(bytes, source, size) < size) {
    refuse_as_truncated(part, bytes.size(), size);
  }
  return bytes;
}

}  // namespace

void write_envelope(std::ostream& stream, const std::function<void(ByteWriter&)>& write_payload,
                    std::uint32_t version) {
  std::uint64_t size = 0;
  ByteWriter measure([&](std::string_view piece) { size += piece.size(); });
  write_payload(measure);
  measure.flush();

  std::uint32_t checksum = 0;
  ByteWriter out([&](std::string_view piece) {
    checksum = crc32(piece, checksum);
    stream.write(piece.data(), static_cast<std::streamsize>(piece.size()));
  });
  out.bytes(magic);
  out.u32(version);
  out.u64(size);
  write_payload(out);
  out.flush();
  out.u32(checksum);
  out.flush();
  if (!stream.flush()) {
    throw std::ios_base::failure("the save could not be written");
  }
}

void read_envelope(std::istream& stream,
                   const std::function<void(ByteReader&, std::uint32_t)>& read_payload) {
  if (!stream) {
    throw LoadError(Cause::not_a_save, "the stream cannot be read");
  }
  std::streambuf& source = *stream.rdbuf();
  std::string start;
  append_up_to(start, source, magic.size());
  if (!magic.starts_with(start)) {
    throw LoadError(Cause::not_a_save, "this is not a save of the appraisal engine");
  }
  const std::string numbers = read_exactly(source, 12, "header");
  const auto version = load_little_endian<std::uint32_t>(numbers.data());
  if (version > format_version) {
    throw LoadError(Cause::later_version, "the save is of version " + std::to_string(version) +
                                              ", but this release reads up to version " +
                                              std::to_string(format_version));
  }
  if (version == 0) {
    refuse_as_corrupt("there is no version 0");
  }

  ByteReader in(source, load_little_endian<std::uint64_t>(&numbers[sizeof version]),
                crc32(numbers, crc32(magic)));
  const auto verify = [&] {
    const std::uint32_t checksum = in.finish();
    require(
        load_little_endian<std::uint32_t>(read_exactly(source, 4, "checksum").data()) == checksum,
        "its checksum does not match");
  };
  try {
    read_payload(in, version);
  } catch (const LoadError&) {
    verify();
    throw;
  }
  verify();
}

void refuse_as_corrupt(std::string_view cause) {
  throw LoadError(Cause::corrupt, "the save is corrupt: " + std::string(cause));
}

void ByteWriter::bytes(std::string_view value) {
  for (const char byte : value) {
    put(byte);
  }
}

void ByteWriter::emotions(std::span<const float> intensities, std::span<const Emotion> which) {
  std::uint32_t present = 0;
  std::uint32_t places = 0;
  for (std::size_t i = 0; i < intensities.size(); ++i) {
    const std::uint32_t bit = is_above_zero(intensities[i]) ? 1 : 0;
    present |= bit << index(which[i]);
    places |= bit << i;
  }
  u32(present);
  for_each_bit(places, [&](std::size_t i) { f32(intensities[i]); });
}

void ByteWriter::flush() {
  sink_({piece_->data(), std::exchange(filled_, 0)});
}

std::uint32_t ByteReader::finish() {
  while (unread_ > 0) {
    window_.clear();
    append_piece();
  }
  next_ = end_ = window_.data() + window_.size();
  return checksum_;
}

void ByteReader::refill(std::size_t size) {
  require(size <= left(), "its content ends early");
  window_.erase(0, window_.size() - ready());
  while (window_.size() < size) {
    append_piece();
  }
  next_ = window_.data();
  end_ = next_ + window_.size();
}

void ByteReader::append_piece() {
  const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(piece_size, unread_));
  const std::size_t found = append_up_to(window_, source_, wanted);
  checksum_ = crc32(std::string_view(window_).substr(window_.size() - found), checksum_);
  unread_ -= found;
  if (found < wanted) {
    refuse_as_truncated("content", size_ - unread_, size_);
  }
}

void ByteReader::emotions(std::span<float> intensities, std::span<const Emotion> which) {
  std::uint32_t unread = u32();
  for (std::size_t i = 0; i < intensities.size(); ++i) {
    const std::uint32_t bit = 1U << index(which[i]);
    intensities[i] = (unread & bit) != 0 ? f32() : 0;
    checked("an intensity", intensities[i], zero_to_one);
    unread &= ~bit;
  }
  require(unread == 0, "an emotion is out of place");
}

}  // namespace appraisal::detail
