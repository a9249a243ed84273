#include "model/project/fact_cache.h"

#include "model/base/user_folders.h"
#include "model/document/load_file.h"
#include "model/project/fact_fields.h"
#include "serialization/archive/reader.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

namespace sw {
namespace {

constexpr int daysThatACacheIsKept = 90;

/// Another build of the program may read the same files differently, so the checksum depends on the build.
std::size_t cacheChecksum(ByteView bytes)
{
    const FileStamp program = FileStamp::of(QCoreApplication::applicationFilePath());
    return qHashMulti(0, program.size, program.modified.toMSecsSinceEpoch(),
                      qHashBits(bytes.data(), bytes.size()));
}

template <typename T>
concept PlainNumber = std::is_arithmetic_v<T> || std::is_enum_v<T>;

class CacheWriter {
public:
    void operator()(std::string_view, const auto& field, auto...) { put(field); }
    void origin(const schema::Origin& origin) { put(origin.line); }

    void put(PlainNumber auto number) { appendNumber(bytes, number); }
    void put(std::monostate) {}
    void put(const Bytes& raw) { put(std::string(asText(raw))); }
    void put(const std::string& text)
    {
        putSize(text.size());
        append(bytes, asBytes(text));
    }
    void put(const TypeName& type)
    {
        put(type.name);
        put(type.parameters);
    }
    void put(const Value& value)
    {
        put(value.name);
        put(value.arrayIndex);
        put(value.type.name);
        put(static_cast<Byte>(value.scalar.index()));
        std::visit([this](const auto& scalar) { this->put(scalar); }, value.scalar);
        put(value.children);
    }
    template <typename Item>
    void put(const std::optional<Item>& item)
    {
        put(item.has_value());
        if (item)
            put(*item);
    }
    template <typename Item>
    void put(const std::vector<Item>& items)
    {
        putSize(items.size());
        for (const Item& item : items) {
            if constexpr (requires { eachField(item, *this); })
                eachField(item, *this);
            else
                put(item);
        }
    }

    Bytes bytes;

private:
    /// Most are small, and take one byte.
    void putSize(std::size_t size)
    {
        put(static_cast<Byte>(std::min<std::size_t>(size, UINT8_MAX)));
        if (size >= UINT8_MAX)
            put(static_cast<std::uint32_t>(size));
    }
};

/// For bytes that passed the checksum.
class CacheReader {
public:
    explicit CacheReader(ByteView bytes)
        : in(bytes)
    {
    }

    void operator()(std::string_view, auto& field, auto...) { get(field); }
    void origin(schema::Origin& origin) { get(origin.line); }

    std::string_view takeText() { return asText(in.take(takeSize())); }

    Reader in;

private:
    std::uint32_t takeSize()
    {
        const std::uint32_t small = in.read<Byte>();
        return small < UINT8_MAX ? small : in.readCount();
    }

    template <PlainNumber Number>
    void get(Number& number)
    {
        number = in.read<Number>();
    }
    void get(std::monostate&) {}
    void get(Bytes& raw) { raw = toBytes(asBytes(takeText())); }
    void get(std::string& text)
    {
        if (const std::string_view read = takeText(); !read.empty() || !text.empty())
            text = read;
    }
    void get(TypeName& type)
    {
        get(type.name);
        get(type.parameters);
    }
    void get(Value& value)
    {
        get(value.name);
        get(value.arrayIndex);
        get(value.type.name);
        getScalar(value.scalar, in.read<Byte>());
        get(value.children);
    }
    template <std::size_t Alternative = 0>
    void getScalar(Scalar& scalar, std::size_t index)
    {
        if (index == Alternative)
            get(scalar.emplace<Alternative>());
        else if constexpr (Alternative + 1 < std::variant_size_v<Scalar>)
            getScalar<Alternative + 1>(scalar, index);
    }
    template <typename Item>
    void get(std::optional<Item>& item)
    {
        if (in.read<Byte>() != 0)
            get(item.emplace());
    }
    template <typename Item>
    void get(std::vector<Item>& items)
    {
        items.resize(takeSize());
        for (Item& item : items) {
            if constexpr (requires { eachField(item, *this); })
                eachField(item, *this);
            else
                get(item);
        }
    }
};

void removeOldCaches(const QDir& folder)
{
    const QDateTime limit = QDateTime::currentDateTime().addDays(-daysThatACacheIsKept);
    for (const QFileInfo& cache : folder.entryInfoList({"*.facts"}, QDir::Files)) {
        if (cache.lastModified() < limit)
            QFile::remove(cache.filePath());
    }
}

} // namespace

FactCache::FactCache(const QString& projectFolder)
{
    const QString key = QCoreApplication::applicationFilePath() + u'\n' + projectFolder;
    m_path = userFolder(QStandardPaths::GenericCacheLocation) + "/savewright/projects/"
        + QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1).toHex() + ".facts";
    if (QFile file(m_path); file.open(QIODevice::ReadOnly))
        m_bytes = file.readAll();

    CacheReader reader(asBytes({m_bytes.constData(), static_cast<std::size_t>(m_bytes.size())}));
    Reader& in = reader.in;
    if (const auto checksum = in.read<std::size_t>(); checksum != cacheChecksum(in.rest()))
        return;
    m_entries.reserve(in.readCount());
    while (in.ok() && in.remaining() > 0) {
        const std::string_view path = reader.takeText();
        m_entries.emplace(path, in.take(in.readCount()));
    }
}

std::optional<schema::Facts> FactCache::find(const ProjectFile& file) const
{
    const auto found = m_entries.find(file.path);
    if (found == m_entries.end())
        return std::nullopt;
    CacheReader reader(found->second);
    if (reader.in.read<std::uint64_t>() != file.size || reader.in.read<std::int64_t>() != file.modified
        || reader.takeText() != file.scope)
        return std::nullopt;
    schema::Facts facts;
    eachField(facts, reader);
    return reader.in.expectEnd() ? std::optional(std::move(facts)) : std::nullopt;
}

void FactCache::write(std::span<const ProjectFile> files, std::span<const schema::Facts* const> facts) const
{
    CacheWriter writer;
    Bytes& bytes = writer.bytes;
    writer.put(std::size_t{0});
    writer.put(static_cast<std::uint32_t>(
        files.size() - static_cast<std::size_t>(std::count(facts.begin(), facts.end(), nullptr))));
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (facts[index] == nullptr)
            continue;
        writer.put(files[index].path);
        writer.put(std::uint32_t{0});
        const std::size_t begin = bytes.size();
        writer.put(files[index].size);
        writer.put(files[index].modified);
        writer.put(files[index].scope);
        eachField(*facts[index], writer);
        store(bytes.data() + begin - 4, static_cast<std::uint32_t>(bytes.size() - begin));
    }
    store(bytes.data(), cacheChecksum(ByteView(bytes).subspan(sizeof(std::size_t))));

    const QDir folder = QFileInfo(m_path).dir();
    QSaveFile file(m_path);
    if (folder.mkpath(".") && file.open(QIODevice::WriteOnly)) {
        file.write(asText(bytes).data(), static_cast<qint64>(bytes.size()));
        file.commit();
        removeOldCaches(folder);
    }
}

} // namespace sw
