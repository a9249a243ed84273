#include "model/diff/byte_lines.h"

#include <algorithm>

namespace sw {

std::vector<ByteLine> differingLines(const BySide<ByteView>& bytes)
{
    const ByteView a = bytes.before;
    const ByteView b = bytes.after;
    std::size_t sharedEnd = 0;
    if (a.size() != b.size()) {
        const auto start = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
        sharedEnd =
            static_cast<std::size_t>(std::mismatch(a.rbegin(), std::make_reverse_iterator(start.first),
                                                   b.rbegin(), std::make_reverse_iterator(start.second))
                                         .first
                                     - a.rbegin());
    }

    std::vector<ByteLine> lines;
    std::optional<ByteLine> heldBack; // The latest equal line, which shows only if the next one differs.
    bool leftOut = false;
    const auto add = [&](const BySide<std::size_t>& from, const BySide<std::size_t>& end) {
        ByteLine line;
        BySide<ByteView> part;
        for (const Side side : bothSides) {
            line.offset[side] = static_cast<std::uint32_t>(std::min(from[side], end[side]));
            line.length[side] =
                static_cast<std::uint8_t>(std::min<std::size_t>(end[side] - line.offset[side], bytesPerLine));
            part[side] = bytes[side].subspan(line.offset[side], line.length[side]);
        }
        line.differs =
            !std::equal(part.before.begin(), part.before.end(), part.after.begin(), part.after.end());
        if (line.differs && heldBack) {
            heldBack->followsGap = std::exchange(leftOut, false);
            lines.push_back(*std::exchange(heldBack, std::nullopt));
        }
        if (line.differs || (!heldBack && !lines.empty() && lines.back().differs))
            lines.push_back(line);
        else
            leftOut = std::exchange(heldBack, line).has_value();
    };
    const BySide<std::size_t> middle{a.size() - sharedEnd, b.size() - sharedEnd};
    for (std::size_t at = 0; at < std::max(middle.before, middle.after); at += bytesPerLine)
        add({at, at}, middle);
    if (sharedEnd != 0)
        add(middle, {a.size(), b.size()});
    return lines;
}

} // namespace sw
