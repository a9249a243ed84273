#include "serialization/layout/best_fit.h"

#include <algorithm>
#include <tuple>

namespace sw::layout {
namespace {

bool isBetterFit(const Fit& a, const Fit& b)
{
    const auto merit = [](const Fit& fit) {
        return std::tuple(fit.isExact(), !fit.misfit, -std::int64_t{fit.implausible}, fit.reached);
    };
    return merit(a) > merit(b);
}

} // namespace

Result<Fit> readBestFit(const Field& field, const Slice& bytes, Spelling spelling, std::uint64_t& steps,
                        Progress* progress)
{
    const unsigned usual = spelling.guesses;
    std::vector<unsigned> tries{usual};
    std::optional<Fit> best;
    for (std::size_t next = 0; next < tries.size() && !(best && best->isExact() && best->implausible == 0);
         ++next) {
        spelling.guesses = tries[next];
        Result<Fit> fit = readField(field, bytes, spelling, spelling.environment(), steps, progress);
        SW_TRY(fit);
        for (unsigned guess = 1; guess <= fit->consulted; guess <<= 1) {
            const unsigned other = spelling.guesses ^ guess;
            if ((fit->consulted & guess) != 0 && std::count(tries.begin(), tries.end(), other) == 0)
                tries.push_back(other);
        }
        if (!best || isBetterFit(*fit, *best))
            best = std::move(*fit);
    }
    return std::move(*best);
}

} // namespace sw::layout
