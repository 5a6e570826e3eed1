#include "lib/information/hard_latent.hpp"
#include "verifiers/encoders/each_encoder.hpp"
#include "verifiers/statements/statements.hpp"

namespace exactinfo {

/// The induced pair is one of those that A is a minimum over, and it has no gaps.
void zero_gap(ProfiledClass& classes, Finding& finding) {
  const Instance& instance = classes.instance();
  check_each_encoder(classes, finding, [&](Profile& profile, Finding& result) {
    const auto latent = as_latent(profile.law().encoder(), *instance.source);
    const auto induced = latent ? profile.induced_pair() : std::nullopt;
    if (!result.assume(Truth::of(induced.has_value()),
                       "a hard encoder's induced pair is in the class"))
      return;
    const std::size_t pair = induced.value_or(0);
    const Point point{
        latent_information(*instance.source, *latent, instance.labels.size, instance.unit),
        classes.pairs().cost(pair)};
    const Least& least = profile.cost();
    const Real score = result.show("profiled_score", profile.score());
    const Order order = compare(score, result.show("J", point.score(*instance.alpha())));
    const Real& cost = result.show("profiled_cost", least.value);
    result.conclude(at_most(cost, instance.lambda * result.show("C", point.cost)),
                    "profiled_cost <= lambda C");
    result.conclude(!order.is_less(), "profiled_score >= J");
    result.conclude(iff(order.is_equal(), Truth::of(std::ranges::count(least.pairs, pair) > 0)),
                    "profiled_score = J iff the induced pair attains profiled_cost");
  });
}

}  // namespace exactinfo
