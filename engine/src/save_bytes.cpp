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

std::string read_up_to(std::istream& stream, std::uint64_t size) {
  // Through the buffer, as the stream itself may have been told to throw at its end.
  std::streambuf& source = *stream.rdbuf();
  constexpr std::uint64_t piece = 1U << 16U;
  std::string bytes;
  for (std::streamsize count = 1; count > 0 && bytes.size() < size;) {
    const std::size_t filled = bytes.size();
    // All that the stream says it has, or the string would be copied each time that it doubles.
    const auto waiting =
        static_cast<std::uint64_t>(std::max<std::streamsize>(source.in_avail(), 0));
    bytes.reserve(static_cast<std::size_t>(std::min(size, filled + waiting)));
    bytes.resize(filled + static_cast<std::size_t>(std::min(piece, size - filled)));
    count = source.sgetn(&bytes[filled], static_cast<std::streamsize>(bytes.size() - filled));
    bytes.resize(filled + static_cast<std::size_t>(count));
  }
  return bytes;
}

std::string read_exactly(std::istream& stream, std::uint64_t size, const std::string& part) {
  std::string bytes = read_up_to(stream, size);
  if (bytes.size() < size) {
    throw LoadError(Cause::truncated, "the save is truncated: its " + part + " has " +
                                          std::to_string(bytes.size()) + " of " +
                                          std::to_string(size) + " bytes");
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

Envelope read_envelope(std::istream& stream) {
  if (!stream) {
    throw LoadError(Cause::not_a_save, "the stream cannot be read");
  }
  if (!magic.starts_with(read_up_to(stream, magic.size()))) {
    throw LoadError(Cause::not_a_save, "this is not a save of the appraisal engine");
  }
  const std::string numbers = read_exactly(stream, 12, "header");
  ByteReader header(numbers);
  const std::uint32_t version = header.u32();
  if (version > format_version) {
    throw LoadError(Cause::later_version, "the save is of version " + std::to_string(version) +
                                              ", but this release reads up to version " +
                                              std::to_string(format_version));
  }
  if (version == 0) {
    refuse_as_corrupt("there is no version 0");
  }
  std::string payload = read_exactly(stream, header.u64(), "content");
  const std::string checksum = read_exactly(stream, 4, "checksum");
  if (ByteReader(checksum).u32() != crc32(payload, crc32(numbers, crc32(magic)))) {
    refuse_as_corrupt("its checksum does not match");
  }
  return {version, std::move(payload)};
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
