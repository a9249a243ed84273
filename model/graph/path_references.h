#pragma once

#include "model/graph/record_index.h"

namespace sw {

/// The path that a reference holds, read in place where it can be.
class ReferenceText {
public:
    explicit ReferenceText(const Node& reference)
        : m_leaf(reference.primaryLeaf())
    {
        if (!m_leaf)
            return;
        const std::optional<std::string_view> inPlace = m_leaf.peekText();
        if (!inPlace)
            m_copy = m_leaf.text();
        m_path = inPlace ? *inPlace : m_copy;
    }
    ReferenceText(const ReferenceText&) = delete;
    ReferenceText& operator=(const ReferenceText&) = delete;

    const Node& leaf() const { return m_leaf; }
    std::string_view path() const { return m_path; }

private:
    Node m_leaf;
    std::string m_copy;
    std::string_view m_path;
};

/// Resolves the references that are an object's path.
class PathReferences {
public:
    explicit PathReferences(const RecordIndex& index)
        : m_index(index)
    {
    }

    static bool mayRefer(const Shape& shape)
    {
        return shape.role == Role::Reference || shape.role == Role::SoftReference;
    }
    ObjectIndex targetOf(const Node& reference) const;
    /// The innermost saved object that the reference leads to or under, and how much of its path spells that.
    std::pair<ObjectIndex, std::size_t> innermostOn(const Node& reference) const;

private:
    /// A record that states its own path does not refer to itself.
    bool isOwnPath(const Node& leaf, ObjectIndex target) const;

    const RecordIndex& m_index;
};

} // namespace sw
