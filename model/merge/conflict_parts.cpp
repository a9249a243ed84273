#include "model/merge/conflict_parts.h"

#include "serialization/path/path.h"

#include <algorithm>
#include <array>
#include <map>

namespace sw {
namespace {

using Versions = std::array<Node, 3>;

bool opens(const Versions& versions)
{
    const auto isSingle = [](const Node& node) {
        return node && (node.isLeaf() || node.role() == Role::Reference);
    };
    return std::none_of(versions.begin(), versions.end(), isSingle);
}

class PartFinder {
public:
    explicit PartFinder(std::size_t most)
        : m_most(most)
    {
    }

    /// A version that lacks the whole conflict is left out: it would differ in every part.
    std::vector<ConflictPart> partsOf(const Versions& whole)
    {
        m_whole = whole;
        visitChildren(whole, {});
        return std::move(m_parts);
    }

private:
    bool areAlike(const Versions& versions) const
    {
        std::optional<Node> first;
        for (std::size_t side = 0; side < versions.size(); ++side) {
            const Node& node = versions[side];
            if (!m_whole[side])
                continue;
            if (!first)
                first = node;
            else if (*first && node ? !haveSameValues(*first, node) : *first || node)
                return false;
        }
        return true;
    }

    void visitChildren(const Versions& parents, const std::string& above)
    {
        std::vector<std::pair<std::string, Versions>> children;
        std::map<std::string, std::size_t> places;
        for (std::size_t side = 0; side < parents.size(); ++side) {
            for (std::uint32_t row = 0; parents[side] && row < parents[side].childCount(); ++row) {
                const Node child = parents[side].child(row);
                const auto [place, isNew] =
                    places.try_emplace(m_spellers[side].segmentOf(child), children.size());
                if (isNew)
                    children.emplace_back(place->first, Versions());
                children[place->second].second[side] = child;
            }
        }
        for (const auto& [segment, versions] : children) {
            if (m_parts.size() == m_most || areAlike(versions))
                continue;
            const std::size_t found = m_parts.size();
            if (opens(versions))
                visitChildren(versions, above + segment + '/');
            if (m_parts.size() == found)
                m_parts.push_back({above + segment, versions[0], versions[1], versions[2]});
        }
    }

    std::size_t m_most;
    Versions m_whole;
    std::array<PathSpeller, 3> m_spellers{PathSpeller(PathStyle::ByIdentity),
                                          PathSpeller(PathStyle::ByIdentity),
                                          PathSpeller(PathStyle::ByIdentity)};
    std::vector<ConflictPart> m_parts;
};

} // namespace

bool hasParts(const Conflict& conflict)
{
    return conflict.kind != Conflict::Kind::BothMoved && conflict.kind != Conflict::Kind::BothRenamed
        && opens({conflict.base, conflict.ours, conflict.theirs});
}

std::vector<ConflictPart> partsOf(const Conflict& conflict, std::size_t most)
{
    if (!hasParts(conflict))
        return {};
    return PartFinder(most).partsOf({conflict.base, conflict.ours, conflict.theirs});
}

} // namespace sw
