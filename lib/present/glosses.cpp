#include "lib/present/glosses.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "lib/information/triple.hpp"
#include "lib/present/value_text.hpp"
#include "verifiers/kernel/quantity_list.hpp"

namespace exactinfo {
namespace {

const Quantity* quantity_of(const Reference& reference) {
  const auto found = std::ranges::find(quantities(), reference.name, &Quantity::name);
  return found == quantities().end() || !reference.groups.empty() ? nullptr : &*found;
}

/// The members that stand in where the brackets name none of a class that has several.
std::string default_members(const Reference& reference, Depends depends, const Instance& instance) {
  const Classes& classes = *instance.classes;
  std::vector<std::string> taken;
  const auto add = [&](Depends part, const char* role, const char* own_key, bool has_own,
                       const std::vector<std::string>& members, bool has_more) {
    const bool is_named =
        std::ranges::find_first_of(reference.subscripts, members) != reference.subscripts.end();
    if ((depends & part) == 0 || is_named || members.empty() || (members.size() == 1 && !has_more))
      return;
    taken.push_back(has_own ? fmt::format("the case's own {}", own_key)
                            : fmt::format("{} {}", role, in_quotes(members[0])));
  };
  add(on::kEncoder, "encoder", "q", instance.triple_support().q.has_value(),
      classes.encoder_names(), classes.encoder_class != EncoderClass::listed);
  add(on::kRouter, "router", "r", instance.triple_support().r.has_value(), classes.router_names(),
      false);
  add(on::kDecoder, "decoder", "g", instance.triple_support().g.has_value(),
      classes.decoder_names(), false);
  return taken.empty() ? "" : fmt::format("with {}", fmt::join(taken, " and "));
}

/// Whether a subscript is no member of a class, and so a quantifier's variable.
bool has_variable(const Reference& reference, const Classes& classes) {
  return std::ranges::any_of(reference.subscripts, [&](const std::string& name) {
    return std::ranges::count(classes.encoder_names(), name) +
               std::ranges::count(classes.router_names(), name) +
               std::ranges::count(classes.decoder_names(), name) ==
           0;
  });
}

std::string gloss_of(const Reference& reference, const Instance& instance, bool is_by_row) {
  if (!reference.groups.empty() && instance.tables.contains(reference.groups[0][0])) {
    const std::size_t rows = instance.tables.at(reference.groups[0][0]).rows();
    return rows > 1 && !is_by_row ? fmt::format("the mean over {} rows", rows) : "";
  }
  if (!instance.classes || has_variable(reference, *instance.classes)) return "";
  const Quantity* quantity = quantity_of(reference);
  if (quantity == nullptr) {
    const bool has_label = std::ranges::any_of(
        reference.groups, [](const auto& group) { return std::ranges::count(group, "Z") > 0; });
    return has_label ? default_members(reference, on::kEncoder, instance) : "";
  }
  if (std::holds_alternative<Quantity::OfEncoder>(quantity->compute))
    return default_members(reference, on::kEncoder, instance);
  if (std::holds_alternative<Quantity::OfTriple>(quantity->compute))
    return default_members(reference, quantity->depends, instance);
  const bool ranges_over_latents =
      quantity->depends == on::kLatents && !quantity->name.ends_with("_star");
  return ranges_over_latents ? "among hard latents" : "";
}

std::string glosses_of(const SourceText& formula, const Instance& instance, bool is_by_row) {
  std::vector<std::string> parts;
  for_each_reference(parse_formula(formula), [&](const Reference& reference) {
    const std::string words = gloss_of(reference, instance, is_by_row);
    const std::string part = fmt::format("{} is {}", to_text(reference), words);
    if (!words.empty() && std::ranges::count(parts, part) == 0) parts.push_back(part);
  });
  return printable(fmt::format("{}", fmt::join(parts, "; ")));
}

std::string_view why_name_is_undefined(std::string_view name, const Instance& instance) {
  const bool is_profiled = name.starts_with("profiled_");
  const bool is_of_samples = name.ends_with("_bound") || name.ends_with("_samples") ||
                             name.ends_with("_probability") || name.ends_with("deviation");
  if (is_profiled && is_of_samples && !why_triples_are_not_sampled(instance).empty())
    return why_triples_are_not_sampled(instance);
  if (name == "faithful_lambda")
    return instance.classes->has_free_decoders() ? "it needs a list of decoders"
                                                 : "it needs beta > 0";
  if (name == "minimiser_distance") return "no encoder has a finite loss";
  if (instance.beta >= 1) return "it needs beta < 1";
  if (!is_of_samples) return "the strategy has no finite loss with any pair";
  if (name.ends_with("sample_bound"))
    return "it needs a positive margin, finite losses, and a variance_proxy, if any, that is one";
  return is_profiled ? "it needs a strategy of finite loss, and a bound needs a positive margin"
                     : "it needs a positive margin";
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line(text.substr(0, text.find_last_not_of('\n') + 1));
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::string gloss(const SourceText& formula, const Instance& instance) {
  return glosses_of(formula, instance, false);
}

std::string gloss_by_row(const SourceText& formula, const Instance& instance) {
  return glosses_of(formula, instance, true);
}

std::string why_undefined(const std::string& part, const std::vector<NamedValue>& names,
                          const Instance& instance) {
  const Formula formula = parse_formula({part, {}});
  if (formula.kind == Formula::Kind::reference) {
    return fmt::format("{} is undefined: {}", printable(part),
                       why_name_is_undefined(formula.reference.name, instance));
  }
  std::vector<std::string> values;
  for (const auto& [name, value] : names) {
    if (name != "left" && name != "right" && part.find(name) != std::string::npos)
      values.push_back(fmt::format("{} = {}", name, brief_text(value)));
  }
  return printable(fmt::format("{} is undefined{}{}", part, values.empty() ? "" : ", where ",
                               fmt::join(values, " and ")));
}

std::string_view why_triples_are_not_sampled(const Instance& instance) {
  if (instance.classes->has_free_decoders())
    return "samples need a finite class, and free decoders are not; list 'decoders'";
  if (instance.classes->encoder_class == EncoderClass::all)
    return "samples need a finite class, and 'encoders: all' is not; list them, or write 'hard'";
  if (instance.classes->has_all_routers && instance.beta.sign() > 0)
    return "samples need a finite class, and all routers are not; list 'routers'";
  return "";
}

}  // namespace exactinfo
