#include <fmt/format.h>
#include <zip.h>

#include <boost/test/unit_test.hpp>
#include <cmath>

#include "tests/support/results.hpp"

namespace exactinfo::testing {
namespace {

template <class T>
std::string npy(const std::string& type, const std::string& shape, const std::vector<T>& values,
                bool is_fortran = false) {
  const std::string header =
      fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': ({}), }}  \n", type,
                  is_fortran ? "True" : "False", shape);
  return std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header +
         std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

/// Each file is to hold the weights [[1, 2, 5], [4, 3, 1]].
struct TableFiles : Workspace {
  [[nodiscard]] Outcome verify(const std::string& file, const std::string& options = "") const {
    write("case.yaml", fmt::format("outputs: [a, b, c]\np: {{weights: {}{}}}\nq: [[[1, 0], [0, 1], "
                                   "[0, 1]], [[1, 0], [1, 0], [0, 1]]]\n"
                                   "check: []\nclaims: [H(Z|X) == log(8) - 7/8*log(7), H(Y|X) == "
                                   "5/2*log(2) - 5/16*log(5) - 3/16*log(3) - 1/8*log(2)]\n",
                                   file, options));
    return run({"verify", "case.yaml"});
  }
  [[nodiscard]] Outcome verify_text(const std::string& file, const std::string& content,
                                    const std::string& options = "") const {
    write(file, content);
    return verify(file, options);
  }
  void refuses(const std::string& file, const std::string& content,
               const std::string& cause) const {
    const Outcome outcome = verify_text(file, content);
    BOOST_TEST(exits(outcome, kBadInput));
    BOOST_TEST(mentions(outcome.err, file));
    BOOST_TEST(mentions(outcome.err, cause));
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(command_table_files, TableFiles)

BOOST_AUTO_TEST_CASE(every_layout_of_an_array_reads_alike) {
  using Halves = std::vector<std::uint16_t>;
  for (const auto& array :
       {npy<double>("<f8", "2, 3", {1, 2, 5, 4, 3, 1}),
        npy<float>("<f4", "2, 3", {1, 4, 2, 3, 5, 1}, true),
        npy("<f2", "2, 3", Halves{1, 2, 5, 0x4400, 0x4200, 0x3C00}),
        npy("<V2", "2, 3", Halves{0x3F80, 0x4000, 0x40A0, 0x4080, 0x4040, 0x3F80}),
        npy(">i2", "2, 3", Halves{256, 512, 1280, 1024, 768, 256}),
        npy<std::uint8_t>("|u1", "2, 3", {50, 100, 250, 4, 3, 1})})
    BOOST_TEST(exits(verify_text("p.npy", array), kPassed));
  BOOST_TEST(
      exits(verify_text("p.npy", npy<int>("<i4", "3, 2", {1, 4, 2, 3, 5, 1}), ", axes: [1, 0]"),
            kPassed));
  BOOST_TEST(exits(verify_text("p.npy", npy<int>("<i4", "2, 3", {2, 1, 5, 4, 3, 1})), kFailed));
}

BOOST_AUTO_TEST_CASE(an_archive_is_read_by_key_and_the_certificate_stands_alone) {
  const std::string array = npy<double>("<f8", "2, 3", {1, 2, 5, 4, 3, 1});
  zip_t* archive = zip_open(path("p.npz").c_str(), ZIP_CREATE, nullptr);
  for (const char* name : {"counts.npy", "other.npy"})
    zip_file_add(archive, name, zip_source_buffer(archive, array.data(), array.size(), 0), 0);
  BOOST_TEST_REQUIRE(zip_close(archive) == 0);
  BOOST_TEST(mentions(verify("p.npz").err, "counts, other"));
  BOOST_TEST(exits(verify("p.npz", ", key: counts"), kPassed));
  refuses("p.npz", read("p.npz").substr(0, 100), "not a whole .npz");
  BOOST_TEST(exits(run({"check", "certificates/case.json"}), kPassed));
}

BOOST_AUTO_TEST_CASE(a_bad_array_is_named_with_the_index) {
  refuses("p.npy", npy<double>("<f8", "2, 3", {1, 2, 5, 4, NAN, 1}), "p.npy[1][1]");
  refuses("p.npy", npy<std::int8_t>("|i1", "2, 3", {1, 2, -5, 4, 3, 1}), "p.npy[0][2]");
  refuses("p.npy", npy<double>("<f8", "2, 3", {1, 2, 5, 4}), "truncated at index 4");
  refuses("p.npy", npy<double>("<f8", "3, 2", {1, 2, 5, 4, 3, 1}), "shape is 3x2");
  refuses("p.npy", npy<double>("|O", "2, 3", {}), "pickled");
  refuses("p.npy", npy<double>("<f8", "1000000, 1000000", {}), "truncated");
}

BOOST_AUTO_TEST_CASE(every_layout_of_a_csv_file_reads_alike) {
  for (const auto& [content, options] :
       {std::pair{"1,2,5\n4,3,1\n", ""},
        {",0,1,2\n0,1.0,2.0,5.0\n1,4.0,3.0,1.0\n", ""},
        {"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,2,5\n\"2\",4,3,1", ""},
        {"\xEF\xBB\xBF"
         "city,c,a,b\r\nOslo,5,1,2\r\n\r\nRome,1,4,3\r\n,,,\r\n",
         ""},
        {"a;b;c\n0,5;1;2,5\n4;3;1\n", ", separator: ;"},
        {"0,1,2\n1,2,5\n4,3,1\n", ", header: true"},
        {"y,x,n\nc,1,1\nc,0,4\na,0,1\nb,0,2\nc,0,1\nb,1,3\na,1,4\n",
         ", columns: [x, y], count: n"}})
    BOOST_TEST(exits(verify_text("p.csv", content, options), kPassed));
}

BOOST_AUTO_TEST_CASE(a_doubtful_csv_file_is_an_error) {
  refuses("p.csv", "0,1,2\n1,2,5\n4,3,1\n", "'header: true'");
  refuses("p.csv", "id,a,b\n0,2,5\n1,3,1\n", "'index: true'");
  refuses("p.csv", "a,b,c\n\"1,200\",2,5\n\"3,400\",3,1\n", "'index: true'");
  refuses("p.csv", "1,2,5\n4,3\n", "p.csv:2");
  refuses("p.csv", "1,2,5\n4,NA,1\n", "'NA' is not a number");
  refuses("p.csv", "a,b,d\n1,2,5\n4,3,1\n", "'d' is not among");
}

BOOST_AUTO_TEST_CASE(named_tables_are_joined_by_label) {
  write("p.csv", "cat,dog\n1,3\n");
  write("q.csv", "word\ndog\ncat\ndog\ndog\n");
  write("case.yaml",
        "tables: {P: {weights: p.csv}, Q: {weights: q.csv, columns: word}}\nclaims: KL(P||Q) == 0");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
}

BOOST_AUTO_TEST_CASE(no_labels_are_silently_paired_by_position) {
  write("case.yaml", "tables: {P: {weights: p.csv}, Q: {weights: q.csv}}\nclaims: KL(P||Q) == 0");
  write("p.csv", ",n\n0,1\n1,2\n2,7\n");
  write("q.csv", ",n\n2.0,7\n0.0,1\n1.0,2\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
  write("p.csv", "a,b\n1,2\n");
  write("q.csv", "B,A\n2,1\n");
  BOOST_TEST(mentions(run({"verify", "case.yaml"}).err, "spell them alike"));

  write("case.yaml",
        "unit: bits\ntables: {P: {weights: p.csv}}\ncrosscheck: {expr: H(P), got: got.csv}");
  write("p.csv", ",a,b\nr,1,1\ns,1,0\n");
  write("got.csv", ",entropy\ns,0\nr,1\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
}

BOOST_AUTO_TEST_CASE(axes_reorder_an_inline_table) {
  BOOST_TEST(exits(verify("[[1, 4], [2, 3], [5, 1]]", ", axes: [1, 0]"), kPassed));
  BOOST_TEST(exits(verify("[[1, 4], [2], [5, 1]]", ", axes: [1, 0]"), kBadInput));
}

BOOST_AUTO_TEST_CASE(a_table_may_be_used_as_stored) {
  write("case.yaml",
        "tables:\n  P: {probs: [1/2, 1/4], normalize: false}\n  Q: {weights: [1, 2], normalize: "
        "false}\n"
        "  L: {log_probs: [-1, -2], normalize: false}\n  N: {logits: [-1, -2]}\n"
        "claims: [H(P) == log(2), KL(P||Q) == -5/4*log(2), JS(P||P) == 0, abs(CE(P||L) - 1) < "
        "1e-30,\n"
        "  abs(H(L) - exp(-1) - 2*exp(-2)) < 1e-30, KL(N||L) > 0.6,\n"
        "  JS(P||Q) == (log(2/3)/2 + log(2/9)/4 + log(4/3) + 2*log(16/9))/2]\n");
  BOOST_TEST(exits(run({"verify", "case.yaml"}), kPassed));
  BOOST_TEST(exits(run({"check", "certificates", "--case", "case.yaml"}), kPassed));
}

BOOST_AUTO_TEST_CASE(reference_rounds_each_row_of_arrays) {
  write("p.npy", npy<double>("<f8", "2, 2", {0.5, 1, 0.5, 0}, true));
  write("q.npy", npy<std::int16_t>("<i2", "2, 2", {0, 1, 1, 3}));
  write("big.npy", npy<std::uint16_t>(">f2", "2,", {0x0038, 0x0038}));
  BOOST_TEST(run({"reference", "entropy", "p.npy", "--unit", "bits"}).out == "1\n0\n");
  BOOST_TEST(run({"reference", "entropy", "big.npy", "--dtype", "float16"}).out == "0.693359375\n");
  BOOST_TEST(
      run({"reference", "kl", "p.npy", "q.npy", "--q-kind", "weights", "--unit", "bits"}).out ==
      "inf\n2\n");
  const Outcome wrong = run({"reference", "entropy", "p.npy", "--axis", "0"});
  BOOST_TEST(exits(wrong, kBadInput));
  BOOST_TEST(mentions(wrong.err, "p.npy[:, 0] sums to 1.5"));
  BOOST_TEST(exits(run({"reference", "entropy", "absent.npy"}), kBadInput));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exactinfo::testing
