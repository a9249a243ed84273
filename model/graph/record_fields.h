#pragma once

#include "model/graph/profile.h"
#include "model/graph/shape_cache.h"

namespace sw {

/// The nodes of one record that tell about its object; noNode where it has none.
class RecordFields {
public:
    RecordFields() { m_nodes.fill(noNode); }

    NodeId operator[](RecordField field) const { return m_nodes[static_cast<std::size_t>(field)]; }
    NodeId& operator[](RecordField field) { return m_nodes[static_cast<std::size_t>(field)]; }
    bool has(RecordField field) const { return (*this)[field] != noNode; }

    NodeId body = noNode;       ///< The struct with the fields: the record, or a map entry's value.
    NodeId key = noNode;        ///< The leaf of a map entry's key that tells it best.
    NodeId unusedName = noNode; ///< A name that says less than the key or nothing, such as `None`.

private:
    std::array<NodeId, recordFieldCount> m_nodes{};
};

/// What the elements of a list have between them. One element says too little: it omits its defaults.
class RecordEvidence {
public:
    void note(RecordField field, std::uint8_t rank);
    /// Takes back what one element showed, and adds what it shows now. Fails if the list then shows more or
    /// less than it did.
    bool exchange(const RecordEvidence& before, const RecordEvidence& after);
    bool has(RecordField field) const { return rankOf(field) > 0; }
    /// Whether the field has the type and the name that the engine's own would have.
    bool isSure(RecordField field) const;
    bool hasOuter() const;

    bool showsListOfRecords() const;
    bool showsSingleRecord() const;
    /// Whether the names are those of objects, which must differ, and not mere labels.
    bool showsObjectNames() const;

private:
    std::uint8_t rankOf(RecordField field) const { return m_ranks[static_cast<std::size_t>(field)]; }

    std::array<std::uint8_t, recordFieldCount> m_ranks{};
    std::array<std::uint32_t, recordFieldCount> m_witnesses{}; ///< How often that rank was noted.
};

/// Finds the fields of records: by a rule's names where it gives them, else by their names and types.
class FieldFinder {
public:
    explicit FieldFinder(const RecordRule* rule = nullptr)
        : m_rule(rule)
    {
    }

    RecordFields fieldsOf(const Node& record, RecordEvidence& evidence);

    struct Guess {
        RecordField field = RecordField::Name;
        std::uint8_t rank = 0; ///< The highest wins; 0 is no field.
    };

private:
    Guess guessFor(const Shape& shape) const;
    void takeKey(const Node& key, std::uint8_t nameRank, RecordFields& fields,
                 RecordEvidence& evidence) const;
    void followRoutes(const Node& record, const Node& body, RecordFields& fields,
                      RecordEvidence& evidence) const;

    const RecordRule* m_rule;
    ShapeCache<Guess> m_guesses;
};

/// `actorname` for `Actor Name` and `Actor_Name`.
std::string plainWordOf(const Shape& shape);
/// Whether a property of this shape is an id that no two things may share, such as `InstanceId`.
bool namesOneInstance(const Shape& shape);
/// Whether a property of this shape is the name that players see, such as `NickName`.
bool holdsNickname(const Shape& shape);

bool isNullGuid(const Node& leaf);

/// False where a look at its siblings shows that no graph is needed to tell that it names no object.
bool mayNameObject(const Node& leaf);

Node follow(Node node, const FieldRoute& route);

} // namespace sw
