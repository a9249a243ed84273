#include "serialization/layout/site.h"

namespace sw::layout {
namespace {

constexpr std::size_t mostCompileSteps = 400'000;
constexpr int deepestNesting = 160;

/// Members that neither move through the bytes nor change how they are spelled.
bool isHarmlessMember(const Token& name)
{
    return name.text.starts_with("Is") || name.text.starts_with("ArIs") || name.text.starts_with("Get")
        || name.isOneOf("Tell TotalSize AtEnd Close Flush FlushCache Empty Reset Num UsingCustomVersion "
                        "CustomVer UEVer UE4Ver "
                        "EngineVer LicenseeUEVer LicenseeUE4Ver SetError SetCriticalError ClearError "
                        "ArNoDelta SetIsLoading SetIsSaving "
                        "SetIsPersistent SetIsSaveGame SetCustomVersion SetCustomVersions SetUEVer SetUE4Ver "
                        "SetEngineVer SetFilterEditorOnly "
                        "WantBinaryPropertySerialization ArWantBinaryPropertySerialization "
                        "SetWantBinaryPropertySerialization "
                        "bLoadIfFindFails CountBytes Reserve");
}

} // namespace

Result<const Field*> Site::attempt(const std::function<const Field*()>& build)
{
    const Scoped outerStatement(statement, statement);
    const Scoped outerStyle(style, style);
    try {
        if (const Tokens note = record == nullptr ? declarations.lastAnnotated("width") : Tokens();
            !note.empty()) {
            statement = note;
            style.doubles = widthFrom(annotation(statement, "width"));
        }
        return build();
    } catch (const Stop& stop) {
        return stop.error;
    }
}

void Site::fail(Message why) const
{
    throw Stop{errorAt(statement.empty() ? 0 : statement.back().line, std::move(why))};
}

void Site::failNotUnderstood(Tokens code) const
{
    throw Stop{
        errorAt(code[0].line,
                Core::tr("\"%1\" uses the archive in a way that is not understood").arg(excerpt(code)))};
}

void Site::failWithoutImage(const std::string& typeName) const
{
    fail(Core::tr("%1 has no plain image in memory").arg(typeName));
}

void Site::spend()
{
    if (++m_spent > mostCompileSteps)
        fail(Core::tr("the layout is too large"));
}

Scoped<int> Site::descend()
{
    spend();
    if (m_nesting == deepestNesting)
        fail(Core::tr("the code is nested too deeply"));
    return {m_nesting, m_nesting + 1};
}

std::optional<std::string> Site::noteOn(const Place& place, std::string_view word) const
{
    const std::optional<std::string> onStatement =
        record != nullptr && !place.name.empty() ? annotation(statement, word) : std::nullopt;
    return onStatement || place.declaration == nullptr ? onStatement
                                                       : annotation(place.declaration->whole, word);
}

std::optional<TypeRef> Site::parseType(const std::string& text)
{
    Cursor cursor(declarations.keepCode(text));
    std::optional<TypeRef> type = cursor.takeType();
    if (!type || !cursor.atEnd())
        return std::nullopt;
    setScope(*type, frame->scope);
    return type;
}

std::optional<bool> Site::widthFrom(const std::optional<std::string>& note) const
{
    if (note && !isListed(*note, "float double"))
        fail(Core::tr("expected \"@width float\" or \"@width double\""));
    return note ? std::optional(*note == "double") : std::nullopt;
}

bool Site::touchesArchive(Tokens code) const
{
    for (Cursor cursor(code); !cursor.atEnd();) {
        const Token& before = cursor.position() == 0 ? cursor.peek(code.size()) : code[cursor.position() - 1];
        const Token& token = cursor.next();
        // These only take the finished buffer to the disk.
        if (token.isOneOf("SaveArrayToFile LoadFileToArray SaveDataToSlot LoadDataFromSlot")
            && cursor.peek().is("("))
            cursor.skip();
        if (!token.isWord() || before.isOneOf(". ->"))
            continue;
        if (!frame->isGivenArchive && cursor.peek().isOneOf("* &") && declarations.isArchive({token.text}))
            return true;
        if (!frame->isGivenArchive && cursor.peek().isWord() && declarations.isArchive({token.text}))
            return true;
        if (!frame->archives.contains(token.text))
            continue;
        const bool isOnlyTested = before.isOneOf("! delete == !=")
            || (before.isOneOf("&& ||") && (cursor.atEnd() || cursor.peek().is(")")))
            || cursor.peek().isOneOf("= == != && ||") || (before.is("return") && cursor.peek().is(";"))
            || code.size() == 1;
        if (cursor.peek().isOneOf(". ->") ? !isHarmlessMember(cursor.peek(1)) : !isOnlyTested)
            return true;
    }
    return false;
}

bool Site::isArchive(const Syntax& syntax) const
{
    const Syntax& bare = syntax.withoutCasts();
    return bare.form == Syntax::Form::Name && frame->archives.contains(bare.text);
}

} // namespace sw::layout
