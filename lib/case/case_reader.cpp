#include "lib/case/case_reader.hpp"

#include <fmt/format.h>

#include "lib/case/case_family.hpp"
#include "lib/case/case_sections.hpp"
#include "lib/case/yaml.hpp"
#include "lib/document/files.hpp"
#include "lib/model/case_keys.hpp"
#include "lib/output/file_writer.hpp"
#include "lib/table_file/table_files.hpp"

namespace exactinfo {
namespace {

/// lambda and alpha are two ways to give one number, so setting either replaces the case's other.
void apply_override(Tree& document, const std::string& setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string::npos) {
    throw InputError(fmt::format("{} is not of the form KEY=VALUE", in_quotes(setting)));
  }
  const std::string key = setting.substr(0, equals);
  Tree* holder = &document;
  for (auto& child : document.children) {
    const bool is_of_sweep = key == "denominator" || key == "random" || key == "seed";
    if ((child.key == "params" && child.find(key) != nullptr) ||
        (child.key == "sweep" && is_of_sweep))
      holder = &child;
  }
  holder->remove(key);
  if (holder == &document && (key == "alpha" || key == "lambda")) {
    std::erase_if(document.children, [](const Tree& child) {
      return (child.key == "alpha" || child.key == "lambda") && child.line != kOverrideLine;
    });
  }
  Tree& value = holder->add(key, Tree::string(setting.substr(equals + 1)));
  value.line = value.key_line = kOverrideLine;
}

void read_parameters(const Field& root, Instance& instance) {
  if (const auto beta = root.find("beta")) instance.beta = beta->non_negative();
  if (const auto budget = root.find("budget")) instance.latents.budget = budget->non_negative();
  if (const auto delta = root.find("delta")) {
    instance.tolerance.delta = delta->non_negative();
    if (instance.tolerance.delta->is_zero())
      delta->fail("it must be positive, or every encoder would be bad");
  }
  if (const auto distance = root.find("distance"))
    instance.tolerance.distance = static_cast<Distance>(distance->choice(kDistanceNames));
  if (const auto frontier = root.find("frontier"))
    instance.questions.frontier = frontier->boolean();
  const auto lambda = root.find("lambda");
  if (lambda) instance.lambda = lambda->non_negative();
  const auto alpha = root.find("alpha");
  if (!alpha) return;
  if (instance.beta >= 1)
    alpha->fail("alpha = lambda/(1-beta) needs beta < 1; give 'lambda' instead");
  const Rational implied = alpha->non_negative() * (1 - instance.beta);
  if (lambda && implied != instance.lambda) {
    alpha->fail(fmt::format("this makes lambda {}, but 'lambda' is {}; give only one of them",
                            implied.text(), instance.lambda.text()));
  }
  instance.lambda = implied;
}

std::vector<Field> one_or_many(const Field& field) {
  return field.is_scalar() ? std::vector{field} : field.items();
}

void read_claims(const Field& claims, Instance& instance) {
  if (claims.is_map() ||
      (claims.is_list() && !claims.items().empty() && claims.items()[0].is_map())) {
    for (const auto& claim : claims.entries()) {
      // In a list, `- forall phi in bad: ...` without quotes reads as a key and a value.
      const bool is_split = claims.is_list() && claim.key().find(" in ") != std::string::npos &&
                            claim.tree().key_line > 0;
      if (is_split) claim.fail("YAML takes ': ' for the end of a key; put this claim in quotes");
      instance.questions.claims.push_back({claim.key(), claim.source()});
    }
    return;
  }
  for (const auto& claim : one_or_many(claims)) {
    if (claim.is_map())
      claim.fail("YAML takes ': ' for the end of a key; put this claim in quotes");
    instance.questions.claims.push_back(
        {fmt::format("claim-{}", instance.questions.claims.size() + 1), claim.source()});
  }
}

Constants read_params(const Field& field) {
  Constants params;
  for (const auto& entry : field.entries()) {
    const std::string& name = entry.key();
    const bool is_word = !name.empty() && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
                         std::ranges::all_of(name, [](unsigned char byte) {
                           return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
                         });
    if (!is_word || name == "g" || name == "h" ||
        std::ranges::count(reserved_words(), name) + std::ranges::count(case_keys(), name) > 0) {
      entry.fail(
          "this cannot name a parameter; use letters, digits and _, and no word that has another "
          "meaning");
    }
    params[name] = entry.rational();
  }
  return params;
}

template <Author author>
Case read_one(const Tree& document, const std::string& path) {
  Case result;
  result.path = path;
  Instance& instance = result.instance;
  if (const auto params = Field(document, path).find("params")) {
    instance.params = read_params(*params);
    instance.params_place = params->key_place();
  }
  const Field root(document, path, "", &instance.params);
  for (const auto& entry : root.entries()) result.keys[entry.key()] = entry.key_place();
  if (const auto title = root.find("title"); title && !title->is_null())
    instance.title = title->text();
  if (const auto unit = root.find("unit"))
    instance.unit = static_cast<Unit>(unit->choice(kUnitNames));
  read_laws(root, result);
  read_complexity(root, instance);
  read_classes(root, result);
  read_latents(root, author, result);
  read_parameters(root, instance);
  read_sampling(root, instance);
  read_crosschecks(root, instance);
  if (instance.classes && instance.classes->has_free_decoders()) {
    if (!fits_free_decoders(instance, instance.pricing))
      root.at("decoders")
          .fail("with free decoders, (inputs + edges) times K times outputs may be at most 2^21");
  } else if (instance.classes && instance.classes->encoder_class == EncoderClass::all &&
             !fits_solver(instance)) {
    root.at("encoders")
        .fail("over all encoders, K may be at most 32, and inputs times K^4 at most 2^26");
  }

  if (const auto check = root.find("check")) {
    instance.questions.check.emplace();
    for (const auto& id : one_or_many(*check)) instance.questions.check->push_back(id.source());
  }
  if (const auto claims = root.find("claims"); claims && !claims->is_null())
    read_claims(*claims, instance);
  if (const auto expect = root.find("expect"); expect && !expect->is_null()) {
    for (const auto& entry : expect->entries()) {
      SourceText expected{"", entry.place()};
      for (const auto& word : entry.key() == "causes" ? one_or_many(entry) : std::vector{entry}) {
        expected.text += (expected.text.empty() ? "" : ", ") + word.text();
      }
      result.expectations.push_back({{entry.key(), entry.key_place()}, std::move(expected)});
    }
  }
  return result;
}

template <Author author>
Case read_document(Tree document, const std::string& path, const Overrides& overrides) {
  if (document.kind != Tree::Kind::map) {
    Place{path, std::max(document.line, 1)}.fail(
        "a case is a map of keys, such as 'p: [[1/2, 1/2]]'");
  }
  for (const auto& setting : overrides) apply_override(document, setting);
  const Field root(document, path);
  if (const auto version = root.find("version");
      version && version->non_negative() != kCaseVersion) {
    version->fail(
        fmt::format("this exactinfo reads cases of version {}; upgrade it", kCaseVersion));
  }
  if (root.find("statements") && root.find("instance")) {
    root.fail("this is a certificate, not a case; give it to `exactinfo check`");
  }
  root.allow_only(case_keys());

  if (describes_family(document))
    forbid(root, "crosscheck", "belongs to one instance, not to a sweep or a list of parameters");
  return describes_family(document) ? read_family(std::move(document), path, read_one<author>)
                                    : read_one<author>(document, path);
}

}  // namespace

void forbid(const Field& root, std::string_view key, std::string_view cause) {
  if (const auto field = root.find(key))
    field->key_place().fail(fmt::format("'{}' {}", key, cause));
}

Case read_case(Tree document, const std::string& path, const Overrides& overrides) {
  return read_document<Author::program>(std::move(document), path, overrides);
}

CaseFile::CaseFile(const std::string& path)
    : CaseFile(parse_yaml(lowercase_extension(path) == ".json" ? json_as_yaml(read_file(path))
                                                               : read_file(path),
                          path),
               path) {}

CaseFile::CaseFile(Tree document, std::string path)
    : document_(std::move(document)),
      path_(std::move(path)),
      notes_(include_table_files(document_, path_)) {}

Case CaseFile::read(const Overrides& overrides) && {
  Case result = read_document<Author::user>(std::move(document_), path_, overrides);
  result.notes.insert(result.notes.begin(), notes_.begin(), notes_.end());
  return result;
}

Case load_case(const std::string& path, const Overrides& overrides) {
  return CaseFile(path).read(overrides);
}

}  // namespace exactinfo
