#include "model/graph/profile.h"

#include "model/base/folder.h"
#include "model/base/text.h"
#include "model/base/text_file.h"
#include "model/graph/object_graph.h"
#include "serialization/archive/unicode.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace sw {
namespace {

constexpr int profileVersion = 1;

/// In the order of RecordField.
constexpr std::array<const char*, recordFieldCount> profileFieldKeys{
    "name",      "class",     "path",       "level",     "properties",
    "transform", "outerPath", "outerIndex", "outerName", "isActor"};

/// Takes the members of a JSON object one by one. The first fault is kept, and finish() reports it.
class ProfileMembers {
public:
    explicit ProfileMembers(QJsonObject object)
        : m_object(std::move(object))
    {
    }

    QJsonValue take(const char* key) { return m_object.take(QLatin1String(key)); }

    bool flag(const char* key, bool fallback)
    {
        const QJsonValue value = take(key);
        if (!value.isUndefined() && !value.isBool())
            fail(Core::tr("\"%1\" must be true or false").arg(key));
        return value.toBool(fallback);
    }

    std::string text(const char* key)
    {
        const QJsonValue value = take(key);
        if (!value.isUndefined() && value.toString().isEmpty())
            fail(Core::tr("\"%1\" must be the name of a field").arg(key));
        return toStdString(value.toString());
    }

    FieldRoute route(const char* key)
    {
        FieldRoute names;
        for (const QString& name : toQString(text(key)).split(u'/', Qt::SkipEmptyParts))
            names.push_back(toStdString(name));
        return names;
    }

    std::vector<std::string> texts(const char* key)
    {
        const QJsonValue value = take(key);
        std::vector<std::string> found;
        if (value.isUndefined())
            return found;
        const QJsonArray items = value.isArray() ? value.toArray() : QJsonArray{value};
        for (const auto& item : items) {
            if (!item.isString())
                fail(Core::tr("\"%1\" must be a string or a list of strings").arg(key));
            found.push_back(toStdString(item.toString()));
        }
        return found;
    }

    Status finish() const
    {
        if (m_fault)
            return *m_fault;
        if (!m_object.isEmpty())
            return Core::tr("a profile has no setting \"%1\" here").arg(toStdString(m_object.begin().key()));
        return {};
    }

private:
    void fail(Message message)
    {
        if (!m_fault)
            m_fault = std::move(message);
    }

    QJsonObject m_object;
    std::optional<Message> m_fault;
};

Status parsePaths(const std::vector<std::string>& places, std::vector<Path>& paths)
{
    for (const std::string& place : places) {
        Result<Path> path = Path::parse(place);
        if (!path)
            return Core::tr("\"%1\" is not a path: %2").arg(place).arg(path.error().message);
        if (std::ranges::any_of(path->segments, &PathSegment::needsObjects))
            return Core::tr(
                       "\"%1\" cannot use @object or @class, because a profile is what finds the objects")
                .arg(place);
        paths.push_back(*std::move(path));
    }
    return {};
}

Result<RecordRule> parseRecordRule(const QJsonValue& json)
{
    ProfileMembers members(json.toObject());
    RecordRule rule;
    const std::vector<std::string> places = members.texts("at");
    rule.ignore = members.flag("ignore", false);
    for (std::size_t field = 0; field < recordFieldCount; ++field)
        rule.fields[field] = members.route(profileFieldKeys[field]);
    rule.childList = members.route("childList");
    rule.placedInLevel = members.route("placedInLevel");
    rule.externalOuters = members.text("externalOuters");
    rule.parallel = members.texts("parallel");
    rule.unsavedChildren = members.flag("unsavedChildren", false);
    SW_TRY(members.finish());
    if (places.empty())
        return Core::tr("each entry of \"records\" needs \"at\", the path of its records");
    SW_TRY(parsePaths(places, rule.at));
    return rule;
}

Result<LinkRule> parseLinkRule(const QJsonValue& json)
{
    ProfileMembers members(json.toObject());
    const std::vector<std::string> to = members.texts("to");
    const std::vector<std::string> from = members.texts("from");
    SW_TRY(members.finish());
    if (to.empty())
        return Core::tr("each entry of \"links\" needs \"to\", the path of the GUIDs that they lead to");
    LinkRule rule;
    SW_TRY(parsePaths(to, rule.to));
    SW_TRY(parsePaths(from, rule.from));
    return rule;
}

Error profileSyntaxError(const QByteArray& json, const QJsonParseError& fault)
{
    const QByteArray before = json.left(fault.offset);
    Error error{Core::tr("this is not valid JSON: %1").arg(toStdString(fault.errorString()))};
    error.line = static_cast<std::uint32_t>(before.count('\n') + 1);
    return error;
}

Result<Profile> readProfile(const QString& path)
{
    const Result<std::string> text = readTextFile(path);
    SW_TRY(text);
    return Profile::parse(QByteArray::fromStdString(*text));
}

Status addProfiles(const QString& path, std::vector<std::shared_ptr<const Profile>>& profiles)
{
    QStringList files{path};
    if (const QDir folder(path); !path.isEmpty() && folder.exists()) {
        files.clear();
        // Only Qt can list the built-in ones.
        const Result<QFileInfoList> entries =
            path.startsWith(u':') ? folder.entryInfoList() : listFolder(path);
        SW_TRY(entries);
        for (const QFileInfo& entry : *entries) {
            if (!entry.isDir() && entry.fileName().endsWith(u".json", Qt::CaseInsensitive))
                files.append(entry.filePath());
        }
    }
    for (const QString& file : std::as_const(files)) {
        Result<Profile> profile = readProfile(file);
        if (!profile) {
            profile.error().file = toStdString(file);
            return profile.error();
        }
        profiles.push_back(std::make_shared<const Profile>(*std::move(profile)));
    }
    return {};
}

} // namespace

Result<Profile> Profile::parse(const QByteArray& json)
{
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &fault);
    if (fault.error != QJsonParseError::NoError)
        return profileSyntaxError(json, fault);

    ProfileMembers members(document.object());
    const int version = members.take("version").toInt();
    if (version > profileVersion)
        return Core::tr("the profile has version %1, and this Savewright reads version %2")
            .arg(version)
            .arg(profileVersion);
    if (version < 1)
        return Core::tr("a profile is a JSON object with \"version\": %1").arg(profileVersion);

    Profile profile;
    members.take("description");
    profile.formats = members.texts("format");
    profile.saveClasses = members.texts("saveClass");
    profile.guess = members.flag("guess", true);
    const QJsonValue records = members.take("records");
    const QJsonValue links = members.take("links");
    SW_TRY(members.finish());
    if (!links.isUndefined() && !links.isArray())
        return Core::tr("\"links\" must be a list");
    if (!records.isArray() && !(records.isUndefined() && links.isArray()))
        return Core::tr("a profile needs a list of \"records\"");
    const QJsonArray entries = records.toArray();
    for (const auto& entry : entries) {
        Result<RecordRule> rule = parseRecordRule(entry);
        if (!rule) {
            rule.error().path = "records/" + std::to_string(profile.records.size());
            return rule.error();
        }
        profile.records.push_back(*std::move(rule));
    }
    const QJsonArray linkEntries = links.toArray();
    for (const auto& entry : linkEntries) {
        Result<LinkRule> rule = parseLinkRule(entry);
        if (!rule) {
            rule.error().path = "links/" + std::to_string(profile.links.size());
            return rule.error();
        }
        profile.links.push_back(*std::move(rule));
    }
    return profile;
}

bool Profile::appliesTo(const SaveInfo& info) const
{
    const auto isSaveClass = [&info](const std::string& name) {
        return equalsIgnoringCase(name, info.saveClass)
            || equalsIgnoringCase(name, shortClassName(info.saveClass));
    };
    return (formats.empty() || std::find(formats.begin(), formats.end(), info.format) != formats.end())
        && (saveClasses.empty() || std::any_of(saveClasses.begin(), saveClasses.end(), isSaveClass));
}

const Profiles& Profiles::builtIn()
{
    static const Profiles embedded = [] {
        std::vector<std::shared_ptr<const Profile>> profiles;
        if (const Status loaded = addProfiles(QStringLiteral(":/profiles"), profiles); !loaded)
            qWarning("%s", loaded.error().text().c_str());
        return Profiles(std::move(profiles));
    }();
    return embedded;
}

Result<std::shared_ptr<const Profiles>> loadProfiles(const QString& path)
{
    std::vector<std::shared_ptr<const Profile>> profiles;
    SW_TRY(addProfiles(path, profiles));
    const auto& builtIn = Profiles::builtIn().all();
    profiles.insert(profiles.end(), builtIn.begin(), builtIn.end());
    return std::make_shared<const Profiles>(std::move(profiles));
}

} // namespace sw
