#pragma once

#include "model/document/snapshot.h"

#include <QString>

/// Finds what should not be in a save that is made public.
namespace sw {

struct Secret {
    enum class Kind : std::uint8_t { Text, Name, Account, Email, Password, Home };

    Kind kind = Kind::Text;
    std::string text; ///< An id of bytes as hex digits; of a home folder, the user's name.
    /// The nodes that showed what it is. None for a text that the user gave.
    std::vector<NodeId> places{};
    /// It is too short or too common to be told from the game's own words, and is replaced only in `places`.
    bool isLocal = false;
};

/// As JSON has it, never translated.
std::string_view nameOf(Secret::Kind kind);
QString describe(Secret::Kind kind);

/// What looks like an account id, an e-mail address, a password, a home folder or a player's name.
std::vector<Secret> findSecrets(const Snapshot& snapshot, const Progress* progress = nullptr);

/// Whether a string names something of the game's: an asset, a class or an enum's entry.
bool namesGameContent(const Node& leaf, std::string_view text);
bool isSteamId(std::uint64_t number);
/// The value of text that is only decimal digits, as a number is printed.
std::optional<std::uint64_t> wholeNumberIn(std::string_view text);

} // namespace sw
