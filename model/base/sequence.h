#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

/// Alignment of plain numbers, which knows nothing of saves.
namespace sw {

using Token = std::uint64_t;

Token mixTokens(Token a, Token b);
Token tokenOfText(std::string_view text);

struct IndexPair {
    std::uint32_t a, b;
};

/// Pairs of equal tokens that ascend on both sides. It is the longest such list for ordinary edits, and
/// gives up on that rather than on near-linear time.
std::vector<IndexPair> commonSubsequence(std::span<const Token> a, std::span<const Token> b);

/// The tokens that occur exactly once on each side, in the order of `a`.
std::vector<IndexPair> uniquePairs(std::span<const Token> a, std::span<const Token> b);

/// The most of these pairs, which ascend in `a`, that also ascend in `b`.
std::vector<IndexPair> longestAscending(std::span<const IndexPair> pairs);

} // namespace sw
