#pragma once

#include "verifiers/kernel/facts.hpp"

namespace exactinfo {

/// Puts each member of a class in focus and has it judged. The statement takes the first judgement
/// of the highest rank, with that member as its witness. The classes are "triple", "latent",
/// "encoder" and "sampled class".
void judge_each_member(std::string_view kind, Facts& facts, Judgement& judgement,
                       const std::function<void(Judgement&)>& judge);

/// The parts of an instance that fix all the members; nothing for triples, whose tables are parts.
std::optional<Depends> origin_of_members(std::string_view kind);

/// How many triples of the listed classes are examined beside the case's own: all, or none.
std::size_t examined_triples(const PairClass& pairs);

}  // namespace exactinfo
