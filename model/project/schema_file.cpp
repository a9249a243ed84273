#include "model/project/schema_file.h"

#include "model/base/text_file.h"
#include "model/json/json.h"
#include "model/project/fact_fields.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

constexpr std::string_view schemaVersionKey = "savewrightSchema";
constexpr int schemaFileVersion = 1;
/// No member's name has a dot, so a key with one can say something else: this, or a C array's index.
constexpr std::string_view cppNameKey = ".name";

constexpr std::array<std::string_view, 3> wordsOfEnum(schema::TypeKind)
{
    return {"class", "struct", "enum"};
}

constexpr std::array<std::string_view, 6> wordsOfEnum(schema::Source)
{
    return {"blueprint", "cpp", "config", "mappings", "engine", "learned"};
}

constexpr std::array<std::string_view, 5> wordsOfEnum(schema::Redirect::Kind)
{
    return {"package", "object", "member", "entry", "tag"};
}

std::string quotedJson(std::string_view text)
{
    return toJson(std::string(text));
}

std::string defaultAsJson(const Value& value);

std::string partsAsJson(const std::vector<Value>& parts)
{
    const bool named = parts.empty() || !parts.front().name.empty();
    std::string text;
    for (const Value& part : parts) {
        text += text.empty() ? "" : ", ";
        if (named)
            text += quotedJson(part.arrayIndex == 0 ? part.name
                                                    : part.name + '.' + std::to_string(part.arrayIndex))
                + ": ";
        text += defaultAsJson(part);
    }
    return named ? '{' + text + '}' : '[' + text + ']';
}

std::string defaultAsJson(const Value& value)
{
    if (schema::isUnknown(value))
        return "null";
    if (!value.hasScalar())
        return partsAsJson(value.children);
    if (value.type.name == "Enum")
        return JsonLine().scalar(cppNameKey, value.scalar).finish();
    // C++ widens `0.1f` for a member that is a double.
    const auto* single = std::get_if<float>(&value.scalar);
    return toJson(single != nullptr ? Scalar(double{*single}) : value.scalar);
}

/// Writes one fact as an object, without the fields that are empty.
class FactWriter {
public:
    FactWriter(std::string& out, std::size_t depth, const schema::Origin* origin)
        : m_out(out)
        , m_depth(depth)
        , m_origin(origin)
    {
    }

    void put(std::string_view key, std::string_view json)
    {
        m_out += std::exchange(m_isFirst, false) ? "" : m_depth == 0 ? ",\n" : ", ";
        m_out += quotedJson(key) + ": ";
        m_out += json;
    }

    template <typename Number>
    void operator()(std::string_view key, Number number, Number usual)
    {
        if (number != usual)
            put(key, std::is_same_v<Number, bool> ? toJson(number != 0) : std::to_string(number));
    }
    void operator()(std::string_view key, const std::string& text)
    {
        if (!text.empty())
            put(key, quotedJson(text));
    }
    void operator()(std::string_view key, const TypeName& type) { (*this)(key, type.text()); }
    void operator()(std::string_view key, const Value& value)
    {
        if (!schema::isUnknown(value))
            put(key, defaultAsJson(value));
    }
    void operator()(std::string_view key, const std::vector<Value>& parts)
    {
        if (!parts.empty())
            put(key, partsAsJson(parts));
    }
    template <typename Enum>
    requires std::is_enum_v<Enum>
    void operator()(std::string_view key, Enum value)
    {
        put(key, quotedJson(wordsOfEnum(value)[static_cast<std::size_t>(value)]));
    }
    template <typename Number>
    void operator()(std::string_view key, const std::optional<Number>& number)
    {
        if (number)
            put(key, toJson(*number));
    }
    template <typename Item>
    void operator()(std::string_view key, const std::vector<Item>& items)
    {
        for (const Item& item : items) {
            if (&item == items.data())
                put(key, "[");
            m_out += (&item == items.data() ? "\n" : ",\n") + std::string(2 * m_depth + 2, ' ');
            if constexpr (std::is_same_v<Item, std::string>) {
                m_out += quotedJson(item);
            } else {
                FactWriter inner(m_out += '{', m_depth + 1, m_origin);
                eachField(item, inner);
                m_out += '}';
            }
        }
        if (!items.empty())
            m_out += '\n' + std::string(2 * m_depth, ' ') + ']';
    }
    /// A member states its origin only where that is not its type's.
    void origin(const schema::Origin& own)
    {
        if (m_origin == nullptr || own.source != m_origin->source || own.file != m_origin->file) {
            (*this)("source", own.source);
            (*this)("file", own.file);
        }
        m_origin = &own;
    }

private:
    std::string& m_out;
    std::size_t m_depth;
    const schema::Origin* m_origin;
    bool m_isFirst = true;
};

Scalar scalarOfJson(const Json& json)
{
    if (json.type == Json::Type::Bool)
        return json.text == "true";
    if (json.type == Json::Type::Number) {
        const bool isWhole = json.text.find_first_of(".eE") == std::string::npos;
        if (const Result<std::int64_t> whole = asSigned(json.text, INT64_MIN, INT64_MAX); isWhole && whole)
            return *whole;
        if (const Result<double> real = asDouble(json.text))
            return *real;
    }
    return json.text;
}

Value defaultOfJson(const Json& json)
{
    if (json.type == Json::Type::Null)
        return schema::unknownValue();
    if (!json.isContainer())
        return {.scalar = scalarOfJson(json)};
    if (const Json* name = json.member(cppNameKey))
        return {.type = {"Enum"}, .scalar = name->text};
    Value value;
    for (const Json& child : json.children) {
        Value& part = value.children.emplace_back(defaultOfJson(child));
        const std::size_t dot = child.key.rfind('.');
        const Result<std::uint64_t> index = asUnsigned(child.key.substr(dot + 1), UINT32_MAX);
        const bool hasIndex = dot != std::string::npos && index;
        part.name = hasIndex ? child.key.substr(0, dot) : child.key;
        part.arrayIndex = hasIndex ? static_cast<std::uint32_t>(*index) : 0;
    }
    return value;
}

/// Fills one fact from an object. Keys that it does not know are left for later versions.
class FactParser {
public:
    FactParser(const Json& object, const schema::Origin& origin, Status& status)
        : m_object(object)
        , m_origin(&origin)
        , m_status(status)
    {
    }

    template <typename Field>
    void operator()(std::string_view key, Field& field, const Field& = {})
    {
        if (const Json* json = m_object.member(key); json != nullptr && !parse(*json, field) && m_status)
            m_status =
                Error{.message = Core::tr("\"%1\" cannot have this value").arg(key), .line = json->line};
    }
    void origin(schema::Origin& own)
    {
        own = m_object.member("source") == nullptr ? *m_origin : schema::Origin();
        (*this)("source", own.source);
        (*this)("file", own.file);
        m_origin = &own;
    }

private:
    template <typename Field, typename Parsed>
    static bool take(const Result<Parsed>& parsed, Field& field)
    {
        if (parsed)
            field = static_cast<Field>(*parsed);
        return parsed.ok();
    }
    static bool parse(const Json& json, bool& flag)
    {
        return json.type == Json::Type::Bool && take(asBool(json.text), flag);
    }
    static bool parse(const Json& json, double& number) { return take(asDouble(json.text), number); }
    static bool parse(const Json& json, std::uint32_t& number)
    {
        return take(asUnsigned(json.text, UINT32_MAX), number);
    }
    static bool parse(const Json& json, std::int64_t& number)
    {
        return take(asSigned(json.text, INT64_MIN, INT64_MAX), number);
    }
    static bool parse(const Json& json, TypeName& type) { return take(TypeName::parse(json.text), type); }
    static bool parse(const Json& json, std::string& text)
    {
        text = json.text;
        return json.type == Json::Type::String;
    }
    static bool parse(const Json& json, Value& value)
    {
        value = defaultOfJson(json);
        return true;
    }
    static bool parse(const Json& json, std::vector<Value>& parts)
    {
        parts = defaultOfJson(json).children;
        return json.type == Json::Type::Object;
    }
    template <typename Enum>
    requires std::is_enum_v<Enum>
    static bool parse(const Json& json, Enum& value)
    {
        const auto words = wordsOfEnum(value);
        const auto found = std::find(words.begin(), words.end(), json.text);
        if (found != words.end())
            value = static_cast<Enum>(found - words.begin());
        return found != words.end();
    }
    template <typename Number>
    static bool parse(const Json& json, std::optional<Number>& number)
    {
        return parse(json, number.emplace());
    }
    template <typename Item>
    bool parse(const Json& json, std::vector<Item>& items)
    {
        for (const Json& child : json.children) {
            if constexpr (std::is_same_v<Item, std::string>) {
                if (!parse(child, items.emplace_back()))
                    return false;
            } else {
                if (child.type != Json::Type::Object)
                    return false;
                FactParser inner(child, *m_origin, m_status);
                eachField(items.emplace_back(), inner);
            }
        }
        return json.type == Json::Type::Array;
    }

    const Json& m_object;
    const schema::Origin* m_origin;
    Status& m_status;
};

template <typename Fact, typename Key>
void sortFacts(std::vector<Fact>& facts, Key keyOf)
{
    std::stable_sort(facts.begin(), facts.end(),
                     [&](const Fact& a, const Fact& b) { return keyOf(a) < keyOf(b); });
}

} // namespace

std::string schemaFileText(const schema::Facts& facts)
{
    using namespace schema;
    Facts sorted = facts;
    std::erase_if(sorted.types, [](const Type& type) {
        const auto isLearned = [](const auto& part) { return part.origin.isLearned(); };
        return type.origin.source == Source::Engine
            && std::none_of(type.members.begin(), type.members.end(), isLearned)
            && std::none_of(type.entries.begin(), type.entries.end(), isLearned);
    });
    sortFacts(sorted.types, [](const Type& type) { return std::tie(type.package, type.name, type.kind); });
    sortFacts(sorted.tags, [](const GameplayTag& tag) { return std::tie(tag.name); });
    sortFacts(sorted.redirects,
              [](const Redirect& each) { return std::tie(each.kind, each.owner, each.from); });
    sortFacts(sorted.assets, [](const Asset& asset) { return std::tie(asset.path); });
    std::sort(sorted.roots.begin(), sorted.roots.end());
    sorted.roots.erase(std::unique(sorted.roots.begin(), sorted.roots.end()), sorted.roots.end());

    std::string text = "{\n";
    FactWriter writer(text, 0, nullptr);
    writer.put(schemaVersionKey, std::to_string(schemaFileVersion));
    eachField(sorted, writer);
    return text + "\n}\n";
}

Result<schema::Facts> parseSchemaFile(std::string_view text, const schema::Origin& origin)
{
    const Result<Json> json = Json::parse(text);
    SW_TRY(json);
    const Json* version = json->member(schemaVersionKey);
    if (version == nullptr)
        return Core::tr("this is not a schema file: it has no \"%1\"").arg(schemaVersionKey);
    if (version->text != std::to_string(schemaFileVersion))
        return Core::tr("the schema file has version %1, and this Savewright reads version %2")
            .arg(version->text)
            .arg(schemaFileVersion);
    schema::Facts facts;
    Status status;
    FactParser parser(*json, origin, status);
    eachField(facts, parser);
    SW_TRY(status);
    return facts;
}

schema::Facts engineFacts()
{
    // The resource is part of the program, and a test reads it.
    return *parseSchemaFile(*readTextFile(":/schema/engine.json"), {schema::Source::Engine});
}

} // namespace sw
