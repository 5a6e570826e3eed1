#include "lib/engine/team.hpp"

#include "lib/case/case_reader.hpp"
#include "lib/case/case_writer.hpp"
#include "lib/document/json.hpp"
#include "lib/engine/options.hpp"
#include "lib/output/json_writer.hpp"
#include "lib/present/evidence_writer.hpp"
#include "verifiers/certificate/instance_reader.hpp"
#include "verifiers/certificate/tally_reader.hpp"
#include "verifiers/sweep/sweeper.hpp"

namespace exactinfo {
namespace {

const std::string& sender() {
  static const std::string name = "another rank";
  return name;
}

}  // namespace

std::vector<Tally> Team::examine(const Family& family, std::span<const Range> ranges,
                                 double seconds, const std::function<void()>& meanwhile) {
  for (std::size_t helper = 0; helper < ranges.size(); ++helper) {
    Tree request = Tree::map();
    request.add("case", Tree::string(to_json(write_family(family))));
    request.add("begin", Tree::number(ranges[helper].begin));
    request.add("end", Tree::number(ranges[helper].end));
    request.add("seconds", Tree::number(static_cast<std::size_t>(std::max(seconds, 0.0)) + 1));
    send(helper, to_json(request));
  }
  // Every reply is taken, whatever goes wrong, so that none is left for the next request.
  std::exception_ptr failure;
  try {
    meanwhile();
  } catch (...) {
    failure = std::current_exception();
  }
  std::vector<Tree> replies;
  for (std::size_t helper = 0; helper < ranges.size(); ++helper)
    replies.push_back(parse_json(receive(helper), sender()));
  if (failure) std::rethrow_exception(failure);
  std::vector<Tally> tallies;
  for (const auto& reply : replies) {
    if (reply.is_scalar()) throw InputError(reply.text);
    tallies.push_back(read_tally({reply, sender()}));
  }
  return tallies;
}

void serve_team(unsigned threads, const std::function<std::string()>& next,
                const std::function<void(const std::string&)>& reply) {
  Options options;
  options.threads = threads;
  Schedule control;
  std::string known;
  std::shared_ptr<const Family> family;
  std::optional<Sweeper> sweeper;
  for (std::string text = next(); !text.empty(); text = next()) {
    try {
      const Tree tree = parse_json(text, sender());
      const Field request(tree, sender());
      options.time_limit =
          static_cast<double>(request.at("seconds").whole_number(0, kMostInstances));
      control = options.start();
      if (const std::string_view document = request.at("case").text();
          !sweeper || known != document) {
        sweeper.reset();
        family = read_instance({parse_json(document, sender()), sender()}).family;
        known = document;
        sweeper.emplace(*family, control);
      }
      reply(to_json(
          write_tally(sweeper->examine({request.at("begin").whole_number(0, kMostInstances),
                                        request.at("end").whole_number(0, kMostInstances)}))));
    } catch (const std::exception& error) {
      reply(to_json(Tree::string(error.what())));
    }
  }
}

}  // namespace exactinfo
