#include "serialization/torque/parser.h"

#include "serialization/torque/script_nodes.h"
#include "serialization/torque/script_shapes.h"
#include "serialization/tree/segment_builder.h"

#include <algorithm>

namespace sw::torque {
namespace {

/// An object's declaration, up to its closing parenthesis.
struct Declaration {
    struct Part {
        std::string_view name;
        Span span;
    };

    std::vector<Part> parts;
    std::string_view keyword;
    Span name;
};

/// A statement's node runs from its indent to the next statement's, so the comments that follow it are in its
/// tail. Positions count code units. A statement with a mistake adds no node, unless it is an open object.
class ScriptParser {
public:
    ScriptParser(const Slice& text, const DetectedEncoding& detected, const OpenOptions& options,
                 const NotesByOffset& notes)
        : m_units(text.view, detected.encoding)
        , m_encoding(detected.encoding)
        , m_start(detected.markBytes / unitSize(m_encoding))
        , m_end(std::max(m_start, m_units.text().find_last_not_of('\0') + 1)) // Some writers pad with NUL.
        , m_in(m_units, {m_start, m_end})
        , m_builder(text, options.limits, options.progress)
        , m_notes(notes)
    {
    }

    Result<ParsedScript> file()
    {
        const SegmentBuilder::Mark mark = m_builder.mark();
        const std::size_t body = m_next = nextStart();
        while (!m_in.atEnd() && goesOn())
            statement();
        if (m_in.failure())
            addDamage();
        m_builder.branch(markedIfBroken(m_builder.addShape(rootShape(m_encoding))), mark, 0, at(body),
                         at(m_next), static_cast<std::uint32_t>(m_builder.bytes().size()));
        Result<SegmentPtr> segment = m_builder.finish();
        SW_TRY(segment);
        return ParsedScript{std::move(*segment), std::move(m_damage)};
    }

    Result<SegmentPtr> fragment(Place place)
    {
        if (place == Place::Call) {
            const Span value = m_in.expression();
            m_builder.leaf(shapeOfValue(nullptr, {}, value), 0, at(value.begin), at(value.end), at(m_end));
        } else {
            place == Place::File ? statement() : member(1);
        }
        if (!m_in.atEnd())
            m_in.failExpecting(Core::tr("the end of the statement"));
        if (m_in.failure())
            return m_in.failure()->message;
        return m_builder.finish();
    }

private:
    std::uint32_t at(std::size_t unit) const { return m_units.offsetOf(unit); }
    std::string textOf(Span span) const { return m_units.decoded(span.begin, span.end); }
    std::string_view unitsOf(Span span) const
    {
        return m_units.text().substr(span.begin, span.end - span.begin);
    }
    bool goesOn() { return !m_in.failure() && m_builder.mayContinue(at(m_next)); }

    /// Where the node of the coming token begins: at the blanks in front of it.
    std::size_t nextStart() const
    {
        std::size_t start = m_in.token().begin;
        while (!m_in.atEnd() && start > m_in.taken() && isBlank(m_units.text()[start - 1]))
            --start;
        return start;
    }

    /// The statement that was just scanned, from where the last node ended to where the next begins.
    Span closeStatement()
    {
        const std::size_t begin = std::exchange(m_next, nextStart());
        return {begin, m_next};
    }

    template <typename Make>
    const Shape& cachedShape(std::string key, Make make)
    {
        const Shape*& shape = m_shapes[std::move(key)];
        if (shape == nullptr)
            shape = &m_builder.addShape(make());
        return *shape;
    }

    const Shape& shapeOfValue(const Target* target, std::string_view fieldType, Span value)
    {
        const auto make = [&] {
            Shape shape = valueShape(textOf(value), m_encoding);
            if (target != nullptr)
                nameAfter(shape, *target, textOf(target->span));
            if (!fieldType.empty())
                shape.attributes[attribute::fieldType] = fieldType;
            return shape;
        };
        if (const auto note = m_notes.find(at(m_next)); target != nullptr && note != m_notes.end()) {
            Shape shape = make();
            shape.note = note->second;
            return m_builder.addShape(std::move(shape));
        }
        const LiteralForm form = formOf(unitsOf(value));
        if (form == LiteralForm::Expression)
            return m_builder.addShape(make());
        std::string key = target == nullptr ? std::string() : textOf(target->span);
        key.append(1, ';').append(fieldType).append(1, static_cast<char>(form));
        return cachedShape(std::move(key), make);
    }

    void statement()
    {
        const Scanner start = m_in;
        if (std::optional<Declaration> declared = topLevelDeclaration())
            return object(*declared, 1);
        if (m_in.failure())
            return;
        m_in = start;
        const std::optional<Target> target = isKeyword(m_in.token().text) ? std::nullopt : m_in.target();
        const bool isAssignable = target && (target->isMember || start.token().kind == Token::Kind::Variable);
        if (isAssignable && m_in.accept("="))
            return assignment(*target, {});
        if (target && m_in.token().is("(") && call(*target))
            return;
        m_in = start;
        unmodelled();
    }

    void member(std::uint32_t depth)
    {
        if (m_in.atDeclaration()) {
            Declaration declared;
            declaration(declared);
            if (!m_in.failure())
                object(declared, depth + 1);
            return;
        }
        std::string_view fieldType;
        if (m_in.token().kind == Token::Kind::Word && m_in.peek().kind == Token::Kind::Word)
            fieldType = unitsOf(m_in.take());
        const Scanner start = m_in;
        const std::optional<Target> target =
            m_in.token().kind == Token::Kind::Word ? m_in.target() : std::nullopt;
        if (target && !target->isMember) {
            if (m_in.expect("="))
                assignment(*target, fieldType);
        } else if (!m_in.failure()) {
            m_in = start;
            m_in.failExpecting(Core::tr("a field, an object or \"}\""));
        }
    }

    void assignment(const Target& target, std::string_view fieldType)
    {
        const Span value = m_in.expression();
        if (!m_in.expect(";"))
            return;
        const Shape& shape = shapeOfValue(&target, fieldType, value);
        const Span whole = closeStatement();
        m_builder.leaf(shape, at(whole.begin), at(value.begin), at(value.end), at(whole.end));
    }

    /// False, with no node added, if the statement goes on after the call.
    bool call(const Target& target)
    {
        m_in.take();
        const std::size_t afterOpening = m_in.taken();
        std::vector<Span> arguments;
        if (!m_in.token().is(")")) {
            do
                arguments.push_back(m_in.expression());
            while (m_in.accept(","));
        }
        if (!m_in.expect(")"))
            return true;
        if (!m_in.accept(";"))
            return false;

        const SegmentBuilder::Mark mark = m_builder.mark();
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            const Span value = arguments[index];
            const std::size_t end = index + 1 < arguments.size() ? arguments[index + 1].begin : value.end;
            m_builder.leaf(shapeOfValue(nullptr, {}, value), at(value.begin), at(value.begin), at(value.end),
                           at(end));
        }
        const Shape& shape = cachedShape(textOf(target.span) + '(', [&] {
            Shape made = callShape(m_encoding);
            nameAfter(made, target, textOf(target.span));
            return made;
        });
        const Span whole = closeStatement();
        m_builder.branch(shape, mark, at(whole.begin),
                         at(arguments.empty() ? afterOpening : arguments[0].begin),
                         at(arguments.empty() ? afterOpening : arguments.back().end), at(whole.end));
        return true;
    }

    void unmodelled()
    {
        const std::size_t begin = m_in.token().begin;
        m_in.statement();
        if (m_in.failure())
            return;
        const std::size_t end = m_in.taken();
        const std::size_t lineEnd =
            begin + std::min(unitsOf({begin, end}).find_first_of("\r\n"), end - begin);
        const Shape& shape = m_builder.addShape(unmodelledShape(textOf({begin, lineEnd}), m_encoding));
        const Span whole = closeStatement();
        m_builder.leaf(shape, at(whole.begin), at(begin), at(end), at(whole.end));
    }

    /// With `if (...)` or `%x =` in front. Nothing for any other statement.
    std::optional<Declaration> topLevelDeclaration()
    {
        Declaration declared;
        if (m_in.token().is("if")) {
            if (Scanner(m_in).statement())
                return std::nullopt;
            m_in.take();
            declared.parts.push_back({node_name::condition, m_in.group()});
        }
        if (!m_in.atDeclaration()) {
            const std::optional<Target> target = m_in.target();
            if (!target || !m_in.accept("=") || !m_in.atDeclaration())
                return std::nullopt;
            declared.parts.push_back({node_name::variable, target->span});
        }
        declaration(declared);
        return m_in.token().is("{") || m_in.token().is(";") ? std::optional(declared) : std::nullopt;
    }

    void declaration(Declaration& declared)
    {
        declared.keyword = unitsOf(m_in.take());
        declared.parts.push_back({node_name::className, m_in.token().is("(") ? m_in.group() : m_in.take()});
        m_in.expect("(");
        declared.name = m_in.objectName();
        if (m_in.accept(":")) {
            if (m_in.token().kind != Token::Kind::Word)
                m_in.failExpecting(Core::tr("a name"));
            declared.parts.push_back({node_name::source, m_in.take()});
        }
        while (m_in.accept(","))
            declared.parts.push_back({node_name::argument, m_in.expression()});
        m_in.expect(")");
    }

    const Shape& shapeOfPart(const Declaration::Part& part)
    {
        if (part.name != node_name::argument)
            return cachedShape(std::string(part.name),
                               [&] { return declarationPartShape(part.name, m_encoding); });
        Shape shape = valueShape(textOf(part.span), m_encoding);
        shape.name = part.name;
        shape.pinned = true;
        return m_builder.addShape(std::move(shape));
    }

    /// Each part owns the text up to the next one; the class's tail thus holds the object's name.
    void addParts(const Declaration& declared, std::size_t end)
    {
        for (std::size_t index = 0; index < declared.parts.size(); ++index) {
            const Span span = declared.parts[index].span;
            const std::size_t next =
                index + 1 < declared.parts.size() ? declared.parts[index + 1].span.begin : end;
            m_builder.leaf(shapeOfPart(declared.parts[index]), at(span.begin), at(span.begin), at(span.end),
                           at(next));
        }
        m_next = end;
    }

    /// Returns whether a field followed an object, which the engine refuses but which loses nothing here.
    bool members(std::uint32_t depth)
    {
        bool hadObject = false;
        bool isLoose = false;
        while (!m_in.token().is("}") && goesOn()) {
            const bool declares = m_in.atDeclaration();
            isLoose = isLoose || (hadObject && !declares);
            hadObject = hadObject || declares;
            member(depth);
        }
        return isLoose;
    }

    void object(const Declaration& declared, std::uint32_t depth)
    {
        if (!m_builder.allowsDepth(depth, at(m_next)))
            return;
        const std::size_t begin = m_next;
        const SegmentBuilder::Mark mark = m_builder.mark();
        const std::size_t afterParenthesis = m_in.taken();
        const bool hasBody = m_in.accept("{");
        if (!hasBody && !m_in.token().is(";") && !m_in.expect("{"))
            return;
        addParts(declared, hasBody ? nextStart() : afterParenthesis);
        const bool isLoose = hasBody && members(depth);
        if (hasBody)
            m_in.expect("}");
        m_in.expect(";");
        if (m_in.failure())
            addDamage();
        const std::size_t tail = m_next;
        if (!m_in.failure())
            closeStatement();
        const std::string key = std::string(declared.keyword) + (isLoose ? '}' : '{') + textOf(declared.name);
        const Shape& shape = cachedShape(key, [&] {
            const bool isInternal = unitsOf(declared.name).starts_with('[');
            const ByteView name = m_units.bytes(declared.name.begin, declared.name.end);
            return objectShape(declared.keyword, isInternal ? std::string() : literalText(name, m_encoding),
                               textOf(declared.name), m_encoding, isLoose);
        });
        m_builder.branch(markedIfBroken(shape), mark, at(begin), at(declared.parts[0].span.begin), at(tail),
                         at(m_next));
    }

    /// For a branch that is closed: after a mistake, it is one that leads to it.
    const Shape& markedIfBroken(const Shape& shape)
    {
        if (!m_damage)
            return shape;
        Shape broken = shape;
        broken.broken = true;
        return m_builder.addShape(std::move(broken));
    }

    /// Once, in the innermost object that is open.
    void addDamage()
    {
        if (m_damage)
            return;
        m_damage = m_units.errorAt(m_in.failure()->at, m_in.failure()->message, m_start);
        Shape shape;
        shape.name = node_name::damaged;
        shape.type.name = node_type::code;
        shape.readOnly = true;
        shape.broken = true;
        m_builder.opaque(std::move(shape), *m_damage, at(m_next), at(m_next), at(m_end));
        m_next = m_end;
    }

    Units m_units;
    Encoding m_encoding;
    std::size_t m_start, m_end;
    Scanner m_in;
    SegmentBuilder m_builder;
    const NotesByOffset& m_notes;
    std::size_t m_next = 0; ///< Where the last node ended.
    std::unordered_map<std::string, const Shape*> m_shapes;
    std::optional<Error> m_damage;
};

} // namespace

Result<ParsedScript> parseScript(const Slice& file, const DetectedEncoding& detected,
                                 const OpenOptions& options, const NotesByOffset& notes)
{
    return ScriptParser(file, detected, options, notes).file();
}

Result<SegmentPtr> parseFragment(std::string_view text, Encoding encoding, Place place)
{
    Result<Bytes> bytes = encodeText(text, encoding);
    SW_TRY(bytes);
    return ScriptParser(Slice(std::move(*bytes)), {encoding}, {}, {}).fragment(place);
}

} // namespace sw::torque
