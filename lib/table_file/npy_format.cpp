#include "lib/table_file/npy_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zip.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "lib/case/yaml.hpp"
#include "lib/document/field.hpp"
#include "lib/document/files.hpp"
#include "lib/floats/float_row.hpp"

namespace exactinfo {
namespace {

constexpr std::string_view kMagic = "\x93NUMPY";
constexpr std::size_t kMostAxes = 24;
constexpr std::size_t kLongestHeader = 1 << 16;

std::uint64_t word_of(std::string_view bytes, bool is_big_endian) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    word =
        (word << 8) | static_cast<unsigned char>(bytes[is_big_endian ? i : bytes.size() - 1 - i]);
  return word;
}

/// Takes the header from the front. With square brackets for its tuples, it is YAML.
Tree take_header(std::string_view& bytes, const Place& file) {
  if (!bytes.starts_with(kMagic)) file.fail("this is not a .npy array; write it with numpy.save");
  const auto take = [&](std::size_t count) {
    if (bytes.size() < count || count > kLongestHeader)
      file.fail("its header is truncated or too long; save the array again");
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
  };
  const char version = take(kMagic.size() + 2)[kMagic.size()];
  if (version < 1 || version > 3) file.fail("only versions 1 to 3 of the .npy format are read");
  std::string header(take(word_of(take(version == 1 ? 2 : 4), false)));
  std::erase(header, 'L');  // Python 2 wrote it after each size.
  std::ranges::replace(header, '(', '[');
  std::ranges::replace(header, ')', ']');
  Tree tree = parse_yaml(header, file.file);
  tree.set_lines(0);
  return tree;
}

}  // namespace

void NpyArray::read_type(const std::string& text, const Place& file) {
  const std::string code = text.substr(std::min<std::size_t>(1, text.size()));
  // NumPy has no bfloat16 of its own, and saves one as two opaque bytes.
  constexpr std::array<std::string_view, 4> kFloats{"f8", "f4", "f2", "V2"};
  constexpr std::array<std::string_view, 9> kIntegers{"b1", "i1", "i2", "i4", "i8",
                                                      "u1", "u2", "u4", "u8"};
  if (const auto* found = std::ranges::find(kFloats, code); found != kFloats.end()) {
    type = static_cast<FloatType>(found - kFloats.begin());
  } else if (code == "O") {
    file.fail(
        "this is a pickled array of objects, which is never read; save it with astype(float)");
  } else if (std::ranges::count(kIntegers, code) == 0) {
    file.fail(fmt::format(
        "its type {} is not an integer or a float of at most 64 bits; save it with astype(float)",
        in_quotes(text)));
  }
  is_big_endian = text[0] == '>';
  is_signed = code[0] == 'i';
  item_size = code[1] - '0';
}

NpyArray::NpyArray(std::string_view bytes, const Place& file) {
  const Tree tree = take_header(bytes, file);
  const Field header(tree, file.file);
  read_type(header.at("descr").tree().text, file);
  constexpr std::array<std::string_view, 2> kAnswers{"False", "True"};
  is_fortran = header.at("fortran_order").choice(kAnswers) == 1;
  Integer entries = 1;
  for (const auto& length : header.at("shape").items()) {
    entries *= shape.emplace_back(length.whole_number(1, std::size_t{1} << 60));
    if (shape.size() > kMostAxes)
      file.fail(fmt::format("an array may have at most {} axes", kMostAxes));
  }
  if (entries * item_size != bytes.size()) {
    file.fail(fmt::format(
        "the array {} at index {}, but its shape {} has {} entries; save it again",
        entries * item_size > bytes.size() ? "is truncated" : "has more data, which ends",
        bytes.size() / item_size, fmt::join(shape, "x"), entries.text()));
  }
  data = bytes;
}

std::uint64_t NpyArray::word(std::size_t index) const {
  return word_of(data.substr(index * item_size, item_size), is_big_endian);
}

Rational NpyArray::whole_number(std::size_t index) const {
  const std::size_t unused = 64 - (8 * item_size);
  return is_signed ? Rational(static_cast<std::int64_t>(word(index) << unused) >> unused)
                   : Rational(word(index));
}

double NpyArray::floating(std::size_t index) const {
  const std::uint64_t native =
      word(index) << (std::endian::native == std::endian::big ? 64 - (8 * item_size) : 0);
  return FloatRow{reinterpret_cast<const std::byte*>(&native), 1, 0, *type, RowKind::weights}[0];
}

std::string read_npz_member(const std::string& path, const std::string& key, std::size_t most) {
  const Place file{path};
  const std::string stored = read_file(path);
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> source(
      zip_source_buffer_create(stored.data(), stored.size(), 0, nullptr), zip_source_free);
  const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open_from_source(source.get(), ZIP_RDONLY, nullptr), zip_discard);
  if (!archive) file.fail("this is not a whole .npz archive; write it with numpy.savez");
  zip_source_keep(source.get());  // The archive frees it too.

  std::vector<std::string> keys;
  for (zip_int64_t i = 0; i < zip_get_num_entries(archive.get(), 0); ++i) {
    const char* name = zip_get_name(archive.get(), i, 0);
    std::string& own = keys.emplace_back(name != nullptr ? name : "");
    if (own.ends_with(".npy")) own.resize(own.size() - 4);
  }
  const std::size_t index =
      key.empty() && keys.size() == 1 ? 0 : std::ranges::find(keys, key) - keys.begin();
  if (index == keys.size())
    file.fail(fmt::format("give 'key' as one of its arrays: {}",
                          printable(fmt::format("{}", fmt::join(keys, ", ")))));

  zip_stat_t member;
  if (zip_stat_index(archive.get(), index, 0, &member) != 0 || member.size > kLongestHeader + most)
    file.fail(fmt::format("an array may have at most {} bytes", most));
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> reader(
      zip_fopen_index(archive.get(), index, 0), zip_fclose);
  std::string bytes(member.size, '\0');
  char past = 0;  // Reading past the end makes the library compare the checksum.
  if (!reader ||
      std::cmp_not_equal(zip_fread(reader.get(), bytes.data(), bytes.size()), bytes.size()) ||
      zip_fread(reader.get(), &past, 1) != 0)
    file.fail(fmt::format("the array {} is damaged; save it again", in_quotes(keys[index])));
  return bytes;
}

}  // namespace exactinfo
