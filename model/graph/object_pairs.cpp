#include "model/graph/object_pairs.h"

#include "model/graph/object_path.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

/// The stem of a name that the engine may have made up, as it does for a spawned Blueprint: `Hog_C_12`.
std::string_view spawnedStem(std::string_view name)
{
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return stem.size() < name.size() && stem.ends_with("_C_") ? stem : object_path::runTimeStem(name);
}

/// noClue unless each clue is there.
Token allOf(std::initializer_list<Token> clues)
{
    Token token = 1;
    for (const Token clue : clues) {
        if (clue == noClue)
            return noClue;
        token = mixTokens(token, clue);
    }
    return token;
}

} // namespace

/// Pairs outers before their children. Each step takes what the surer steps before it have left, and pairs
/// only where its clues fit one object on each side.
class ObjectPairs::Finder {
public:
    explicit Finder(ObjectPairs& pairs)
        : m_pairs(pairs)
    {
        for (const Side side : bothSides) {
            const std::size_t count = save(side).graph().savedCount();
            pairs.m_partners[side].assign(count, noObject);
            pairs.m_identities[side].resize(count);
            sortByDepth(side);
        }
    }

    void run(std::span<const GivenPair> given)
    {
        for (const GivenPair& each : given)
            obey(each);
        pairAllDepths();
        if (pairThoseWithOtherOuters())
            pairAllDepths();
    }

private:
    using Objects = BySide<std::vector<ObjectIndex>>;
    /// One saved object of one side.
    struct One {
        Side side;
        ObjectIndex index;
        const ObjectClues& clues;

        const SavedObject& object() const { return clues.graph().object(index); }
    };
    enum class Among : std::uint8_t { Unpaired, All };

    const ObjectClues& save(Side side) const { return m_pairs.m_saves[side]; }
    bool isFree(Side side, ObjectIndex object) const { return m_pairs.m_partners[side][object] == noObject; }

    void sortByDepth(Side side)
    {
        const ObjectGraph& graph = save(side).graph();
        std::vector<ObjectIndex> level;
        for (ObjectIndex object = 0; object < graph.savedCount(); ++object) {
            if (save(side).savedOuter(object) == noObject)
                level.push_back(object);
        }
        for (std::size_t depth = 0; !level.empty(); ++depth) {
            std::vector<ObjectIndex> below;
            for (const ObjectIndex object : level)
                below.insert(below.end(), graph.children(object).begin(), graph.children(object).end());
            m_byDepth.resize(std::max(m_byDepth.size(), depth + 1));
            m_byDepth[depth][side] = std::exchange(level, std::move(below));
        }
    }

    void obey(const GivenPair& given)
    {
        const BySide<ObjectIndex> objects{save(Side::Before).graph().objectOfRecord(given.record.before),
                                          save(Side::After).graph().objectOfRecord(given.record.after)};
        if (objects.before >= m_pairs.m_partners.before.size()
            || objects.after >= m_pairs.m_partners.after.size())
            return;
        if (given.same) {
            pair(objects);
        } else {
            m_pairs.m_parted.emplace(objects.before, objects.after);
            m_partedAfter.insert(objects.after);
        }
    }

    bool pair(BySide<ObjectIndex> objects)
    {
        if (!isFree(Side::Before, objects.before) || !isFree(Side::After, objects.after)
            || m_pairs.areKeptApart(objects)
            || save(Side::Before).isListed(objects.before) != save(Side::After).isListed(objects.after))
            return false;
        m_pairs.m_partners.before[objects.before] = objects.after;
        m_pairs.m_partners.after[objects.after] = objects.before;
        return true;
    }

    /// Those with a clue, and their clues.
    template <typename ClueOf>
    std::pair<Objects, BySide<std::vector<Token>>> gather(const Objects& objects, Among among,
                                                          const ClueOf& clueOf) const
    {
        std::pair<Objects, BySide<std::vector<Token>>> found;
        const auto hasFree = [&](Side side) {
            return std::any_of(objects[side].begin(), objects[side].end(),
                               [&](ObjectIndex object) { return isFree(side, object); });
        };
        if (!hasFree(Side::Before) || !hasFree(Side::After))
            return found;
        for (const Side side : bothSides) {
            for (const ObjectIndex object : objects[side]) {
                const Token clue = among == Among::All || isFree(side, object)
                    ? clueOf(One{side, object, save(side)})
                    : noClue;
                if (clue != noClue) {
                    found.first[side].push_back(object);
                    found.second[side].push_back(clue);
                }
            }
        }
        return found;
    }

    template <typename ClueOf>
    std::vector<BySide<ObjectIndex>> matches(const Objects& objects, Among among, const ClueOf& clueOf) const
    {
        const auto [having, clues] = gather(objects, among, clueOf);
        std::vector<BySide<ObjectIndex>> found;
        for (const IndexPair at : uniquePairs(clues.before, clues.after))
            found.push_back({having.before[at.a], having.after[at.b]});
        return found;
    }

    template <typename ClueOf>
    void pairBy(const Objects& objects, const ClueOf& clueOf, Among among = Among::Unpaired)
    {
        for (const BySide<ObjectIndex> match : matches(objects, among, clueOf))
            pair(match);
    }

    /// For objects that nothing tells apart.
    template <typename ClueOf>
    void pairInOrderBy(const Objects& objects, const ClueOf& clueOf)
    {
        BySide<std::unordered_map<Token, Token>> seen;
        pairBy(objects, [&](const One& one) {
            const Token clue = clueOf(one);
            return allOf({clue, ++seen[one.side][clue]});
        });
    }

    Token outerOf(const One& one) const
    {
        const ObjectIndex outer = one.clues.savedOuter(one.index);
        return outer == noObject ? mixTokens(one.clues.unsavedOuter(one.index), 1)
                                 : m_pairs.identityOf(one.side, outer);
    }

    bool hasKnownOuter(Side side, ObjectIndex object) const
    {
        const ObjectIndex outer = save(side).savedOuter(object);
        return outer == noObject || !isFree(side, outer);
    }

    /// Its name under its outers; noClue while those are not paired.
    Token nameOf(const One& one) const
    {
        return one.clues.hasName(one.index) && hasKnownOuter(one.side, one.index)
            ? mixTokens(outerOf(one), one.clues.name(one.index))
            : noClue;
    }

    void pairAllDepths()
    {
        for (const Objects& objects : m_byDepth) {
            pairInPlace(objects);
            pairMoved(objects);
            pairRenumbered(objects);
            pairRenamed(objects);
            for (const Side side : bothSides) {
                for (const ObjectIndex object : objects[side])
                    m_pairs.m_identities[side][object] = identityOf({side, object, save(side)});
            }
        }
    }

    Token identityOf(const One& one) const
    {
        const ObjectIndex partner = m_pairs.partnerOf(one.side, one.index);
        if (partner != noObject)
            return mixTokens(one.side == Side::Before ? one.index : partner, 2);
        if (one.side == Side::After && m_partedAfter.contains(one.index))
            return mixTokens(one.index, 3);
        return mixTokens(outerOf(one), one.clues.hasName(one.index) ? one.clues.name(one.index) : 4);
    }

    void pairInPlace(const Objects& objects)
    {
        const auto place = [this](const One& one) {
            return allOf({nameOf(one), one.clues.list(one.index), tokenOfText(one.object().objectPath)});
        };
        pairBy(objects, place);
        if (&save(Side::Before).tree().base() == &save(Side::After).tree().base())
            pairBy(objects, [](const One& one) { return mixTokens(one.object().record, 5); });
        // A child goes where its outer goes.
        pairBy(objects, [this](const One& one) {
            return one.clues.savedOuter(one.index) == noObject
                ? noClue
                : allOf({nameOf(one), one.clues.className(one.index)});
        });
    }

    void pairMoved(const Objects& objects)
    {
        const auto name = [this](const One& one) {
            return one.clues.hasEngineName(one.index) ? nameOf(one) : noClue;
        };
        const auto location = [&](const One& one) {
            return allOf({name(one), one.clues.location(one.index)});
        };
        const auto classed = [&](const One& one) {
            return allOf({name(one), one.clues.className(one.index)});
        };
        pairBy(objects, location);
        // Real saves hold some actors twice.
        pairBy(objects, [&](const One& one) { return withContent(one, location(one)); });
        pairInOrderBy(objects, location);
        pairBy(objects, classed, Among::All);
        pairBy(
            objects,
            [&](const One& one) {
                const std::string_view path = one.object().objectPath;
                return object_path::isComplete(path) ? allOf({classed(one), tokenOfText(path)}) : noClue;
            },
            Among::All);
        // A designer gave it another class.
        constexpr double tenMetres = 1000;
        for (const BySide<ObjectIndex> match : matches(objects, Among::All, name)) {
            const std::array<double, 3> from = save(Side::Before).position(match.before);
            const std::array<double, 3> to = save(Side::After).position(match.after);
            if (save(Side::Before).location(match.before) != noClue
                && std::hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]) <= tenMetres)
                pair(match);
        }
    }

    void pairRenumbered(const Objects& objects)
    {
        const auto kindBy = [this](const One& one, std::string_view stem) {
            return stem.empty() || nameOf(one) == noClue
                ? noClue
                : allOf({outerOf(one), tokenOfText(stem), one.clues.className(one.index)});
        };
        const auto kind = [&](const One& one) { return kindBy(one, spawnedStem(one.object().name)); };
        pairBy(objects, [&](const One& one) { return allOf({kind(one), one.clues.guids(one.index)}); });
        // Two buildings can stand on one spot in turn, but a GUID is never given twice.
        const auto unlessGuidsDiffer = [this](const One& one, Token clue) {
            return clue == noClue ? noClue : mixTokens(clue, save(one.side).guids(one.index));
        };
        pairBy(objects, [&](const One& one) {
            return unlessGuidsDiffer(one, allOf({kind(one), one.clues.location(one.index)}));
        });
        const auto soleKind = [&](const One& one) {
            return kindBy(one, object_path::runTimeStem(one.object().name));
        };
        for (const BySide<ObjectIndex> match : matches(objects, Among::All, soleKind)) {
            const BySide<Token> guids{save(Side::Before).guids(match.before),
                                      save(Side::After).guids(match.after)};
            if (guids.before == guids.after || guids.before == noClue || guids.after == noClue)
                pair(match);
        }
    }

    void pairRenamed(const Objects& objects)
    {
        pairBy(objects, [this](const One& one) {
            const bool mayBe = one.clues.hasEngineName(one.index) && nameOf(one) != noClue;
            return mayBe ? withContent(one, allOf({outerOf(one), one.clues.list(one.index)})) : noClue;
        });
    }

    /// It needs a name that no other has, or to be unchanged. It does not leave an outer that went for one
    /// that came: those each have their own.
    bool pairThoseWithOtherOuters()
    {
        Objects all;
        for (const Objects& objects : m_byDepth) {
            for (const Side side : bothSides)
                all[side].insert(all[side].end(), objects[side].begin(), objects[side].end());
        }
        const auto name = [](const One& one) {
            return one.clues.hasName(one.index) ? allOf(
                       {one.clues.name(one.index), one.clues.className(one.index), one.clues.list(one.index)})
                                                : noClue;
        };
        bool pairedAny = false;
        for (const BySide<ObjectIndex> match : matches(all, Among::All, name)) {
            if (hasKnownOuter(Side::Before, match.before) || hasKnownOuter(Side::After, match.after))
                pairedAny = pair(match) || pairedAny;
        }
        const auto unchanged = [&](const One& one) {
            return hasKnownOuter(one.side, one.index) && one.clues.isComponent(one.index)
                ? withContent(one, name(one))
                : noClue;
        };
        for (const BySide<ObjectIndex> match : matches(all, Among::Unpaired, unchanged))
            pairedAny = pair(match) || pairedAny;
        return pairedAny;
    }

    static Token withContent(const One& one, Token clue)
    {
        return clue == noClue ? noClue : mixTokens(clue, one.clues.content(one.index));
    }

    ObjectPairs& m_pairs;
    std::vector<Objects> m_byDepth;
    std::set<ObjectIndex> m_partedAfter;
};

ObjectPairs::ObjectPairs(BySide<ObjectClues> saves, std::span<const GivenPair> given)
    : m_saves(std::move(saves))
{
    Finder(*this).run(given);
    for (ObjectIndex object = 0; object < m_partners.before.size() && !m_anyPathChanged; ++object) {
        const ObjectIndex partner = m_partners.before[object];
        m_anyPathChanged = partner != noObject
            && m_saves.before.graph().object(object).objectPath
                != m_saves.after.graph().object(partner).objectPath;
    }
}

NodeId ObjectPairs::recordFor(Side side, NodeId record) const
{
    const ObjectIndex partner = partnerOf(side, m_saves[side].graph().objectOfRecord(record));
    return partner == noObject ? noNode : m_saves[opposite(side)].graph().object(partner).record;
}

bool ObjectPairs::isRenumbered(Side side, ObjectIndex object) const
{
    const ObjectIndex partner = partnerOf(side, object);
    if (partner == noObject)
        return false;
    const std::string_view name = m_saves[side].graph().object(object).name;
    const std::string_view other = m_saves[opposite(side)].graph().object(partner).name;
    return name != other && !spawnedStem(name).empty() && spawnedStem(name) == spawnedStem(other);
}

bool ObjectPairs::changedLevel(Side side, ObjectIndex object) const
{
    const ObjectIndex partner = partnerOf(side, object);
    if (partner == noObject)
        return false;
    const ObjectClues& here = m_saves[side];
    const ObjectClues& there = m_saves[opposite(side)];
    return (here.savedOuter(object) == noObject ? here.list(object) != there.list(partner)
                                                : changedLevel(side, here.savedOuter(object)))
        || object_path::levelOf(here.graph().object(object).objectPath)
        != object_path::levelOf(there.graph().object(partner).objectPath);
}

std::string ObjectPairs::pathOnOtherSide(Side side, std::string path, const Node& from) const
{
    const RecordIndex* index = m_saves[side].index();
    if (!m_anyPathChanged || index == nullptr)
        return path;
    const auto [object, length] = index->paths().innermostOn(path, from);
    const ObjectIndex partner = partnerOf(side, object);
    if (partner == noObject)
        return path;
    const std::string_view other = m_saves[opposite(side)].graph().object(partner).objectPath;
    return other.empty() || other == m_saves[side].graph().object(object).objectPath
        ? path
        : object_path::respelled(path, length, other);
}

bool ObjectPairs::areKeptApart(BySide<ObjectIndex> objects) const
{
    const auto isActorAndOtherIsNot = [&](Side side) {
        return m_saves[side].graph().object(objects[side]).kind == ObjectKind::Actor
            && m_saves[opposite(side)].isComponent(objects[opposite(side)]);
    };
    return isActorAndOtherIsNot(Side::Before) || isActorAndOtherIsNot(Side::After)
        || m_parted.contains({objects.before, objects.after});
}

} // namespace sw
