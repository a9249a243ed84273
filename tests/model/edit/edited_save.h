#pragma once

#include "model/edit/editor.h"
#include "tests/support/hero_save.h"

#include <QString>

namespace sw::test {

/// A save under edit, addressed by path.
class EditedSave {
public:
    explicit EditedSave(const wire::Data& bytes = heroSave());

    Editor& editor() { return m_editor; }
    /// Null unless the path selects exactly one node.
    Node at(std::string_view path) const;
    NodeId id(std::string_view path) const { return at(path).id(); }
    /// What `get` prints for each match, joined by `|`; or the error.
    std::string get(std::string_view path) const;
    /// Runs a scenario.
    Status run(std::string_view scenario);
    /// The verified file; or the error.
    wire::Data bytes();

private:
    Editor m_editor;
};

wire::Data fileBytes(const QString& path);

} // namespace sw::test
