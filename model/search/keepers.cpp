#include "model/search/keepers.h"

#include "model/document/load_file.h"
#include "model/graph/guid_links.h"
#include "model/graph/object_graph.h"
#include "serialization/path/identity.h"

#include <QDir>

#include <algorithm>
#include <cstring>
#include <set>

namespace sw {
namespace {

constexpr std::size_t guidSize = 16;

/// The stored bytes of an entry's key, if that is a GUID too random to turn up by chance; else empty.
std::string_view guidKeyOf(const Node& entry)
{
    const std::vector<Node> leaves = identityLeaves(entry);
    if (leaves.size() != 1 || leaves[0].kind() != Kind::Guid || leaves[0].body().size() != guidSize)
        return {};
    const std::string_view bytes = asText(leaves[0].body());
    return std::count(bytes.begin(), bytes.end(), '\0') < 6 ? bytes : std::string_view();
}

std::vector<LoadedFile> readCompanions(const QFileInfo& save, const std::string& ownClass)
{
    constexpr qsizetype mostFolders = 32;
    constexpr int mostFiles = 200;
    constexpr qint64 largestFile = 256 << 10;
    LoadSettings settings;
    settings.options.limits.payloadBytes = 1 << 20;
    QFileInfoList folders = save.dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, mostFolders);
    folders.prepend(QFileInfo(save.path()));
    std::vector<LoadedFile> companions;
    int tried = 0;
    for (const QFileInfo& folder : folders) {
        for (const QFileInfo& file :
             QDir(folder.filePath()).entryInfoList({"*." + save.suffix()}, QDir::Files)) {
            if (file.size() > largestFile || ++tried > mostFiles)
                continue;
            Result<LoadedFile> other = loadFile(file.filePath(), settings);
            if (other && other->snapshot->save().info.saveClass != ownClass)
                companions.push_back(*std::move(other));
        }
    }
    return companions;
}

class KeeperFinder {
public:
    explicit KeeperFinder(const Snapshot& snapshot)
        : m_snapshot(snapshot)
        , m_graph(snapshot.objects())
    {
    }

    std::unordered_map<NodeId, Keeper> find(const std::function<std::span<const LoadedFile>()>& companions)
    {
        collectEntries();
        std::unordered_map<NodeId, Keeper> keepers;
        if (m_keys.empty())
            return keepers;
        for (const SavedObject& object : m_graph.objects().first(m_graph.savedCount())) {
            readObject(object.record);
            if (isNamedByGuid(object))
                m_recordsByName.emplace(object.name, object.record);
        }
        for (const LoadedFile& companion : companions())
            readCompanion(companion);
        for (const auto& [guid, key] : m_keys) {
            for (const NodeId entry : key.entries) {
                if (key.claim != Claim::None && key.claim != Claim::Contested)
                    keepers.emplace(entry, key.keeper);
            }
        }
        return keepers;
    }

private:
    enum class Claim : std::uint8_t { None, OneObject, Contested, Companion };
    struct Key {
        std::vector<NodeId> entries;
        Claim claim = Claim::None;
        Keeper keeper;
    };

    static std::size_t slotOf(const char* guid)
    {
        std::uint32_t start = 0;
        std::memcpy(&start, guid, sizeof start);
        return start % sieveSize;
    }

    void collectEntries()
    {
        walk(m_snapshot.root(), [this](const Node& node) {
            const Shape& shape = node.shape();
            if (shape.isLeaf() || shape.isPacked() || m_graph.objectOfRecord(node.id()) != noObject)
                return false;
            const std::string_view guid = shape.role == Role::MapEntry ? guidKeyOf(node) : std::string_view();
            if (!guid.empty()) {
                m_keys[guid].entries.push_back(node.id());
                m_sieve[slotOf(guid.data())] = true;
            }
            return guid.empty();
        });
    }

    void readObject(NodeId record)
    {
        walk(m_snapshot.node(record), [&](const Node& node) {
            const Kind kind = node.kind();
            if (kind == Kind::Guid || kind == Kind::ByteArray || kind == Kind::Opaque)
                readBytes(asText(node.body()), record);
            return node.id() == record || (!node.isLeaf() && m_graph.objectOfRecord(node.id()) == noObject);
        });
    }

    void readBytes(std::string_view bytes, NodeId record)
    {
        for (std::size_t at = 0; at + guidSize <= bytes.size(); ++at) {
            const auto found =
                m_sieve[slotOf(&bytes[at])] ? m_keys.find(bytes.substr(at, guidSize)) : m_keys.end();
            if (found == m_keys.end() || found->second.keeper.record == record)
                continue;
            Key& key = found->second;
            key.claim = key.claim == Claim::None ? Claim::OneObject : Claim::Contested;
            key.keeper.record = record;
        }
    }

    /// A companion that names just one of our objects is about that object.
    void readCompanion(const LoadedFile& companion)
    {
        std::set<NodeId> named;
        std::vector<std::pair<Key*, Node>> mentions;
        forEachGuid(companion.snapshot->root(), [&](const Node& leaf) {
            if (const auto record = m_recordsByName.find(leaf.text()); record != m_recordsByName.end())
                named.insert(record->second);
            if (const auto key = m_keys.find(asText(leaf.body())); key != m_keys.end())
                mentions.emplace_back(&key->second, leaf);
        });
        for (auto& [key, property] : mentions) {
            while (property.parent().parent()
                   && (property.name().empty() || property.parent().childCount() == 1))
                property = property.parent();
            key->claim = Claim::Companion;
            key->keeper = {named.size() == 1 ? *named.begin() : noNode, QFileInfo(companion.path).fileName(),
                           std::string(property.shape().label())};
        }
    }

    /// Most offsets of undecoded bytes are ruled out by their first four, without hashing.
    static constexpr std::size_t sieveSize = 1 << 20;

    const Snapshot& m_snapshot;
    const ObjectGraph& m_graph;
    std::unordered_map<std::string_view, Key> m_keys;
    std::unordered_map<std::string_view, NodeId> m_recordsByName;
    std::vector<bool> m_sieve = std::vector<bool>(sieveSize);
};

} // namespace

struct Keepers::Companions {
    QString path;
    std::once_flag read;
    std::vector<LoadedFile> files;
};

Keepers::Keepers(SnapshotPtr snapshot, const QString& path, const Keepers* earlier)
    : m_snapshot(std::move(snapshot))
{
    if (earlier != nullptr && earlier->m_companions->path == path) {
        m_companions = earlier->m_companions;
    } else {
        m_companions = std::make_shared<Companions>();
        m_companions->path = path;
    }
}

void Keepers::prepare() const
{
    const auto companions = [this] {
        std::call_once(m_companions->read, [this] {
            if (const QFileInfo save(m_companions->path); save.isFile())
                m_companions->files = readCompanions(save, m_snapshot->save().info.saveClass);
        });
        return std::span<const LoadedFile>(m_companions->files);
    };
    std::call_once(m_prepared, [&] { m_keepers = KeeperFinder(*m_snapshot).find(companions); });
}

const Keeper* Keepers::of(NodeId entry) const
{
    prepare();
    const auto found = m_keepers.find(entry);
    return found == m_keepers.end() ? nullptr : &found->second;
}

} // namespace sw
