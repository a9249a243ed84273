#include "tests/model/layout/laid_out.h"

#include "serialization/layout/layout.h"
#include "serialization/path/path.h"

namespace sw::test {

LaidOut::LaidOut(std::string_view source, const wire::Data& bytes, const Limits& limits)
    : LaidOut(layout::Layout::parse(source, "game.h"), bytes, {}, limits)
{
}

LaidOut::LaidOut(const Result<layout::LayoutPtr>& layout, const wire::Data& bytes,
                 std::shared_ptr<const schema::Schema> schema, const Limits& limits)
{
    Result<Save> save = layout
        ? openSave(wire::slice(bytes), {.limits = limits, .layout = *layout, .schema = std::move(schema)})
        : layout.error();
    if (save)
        m_editor = std::make_unique<Editor>(Snapshot::of(std::move(*save)));
    else
        m_failure = save.error();
}

std::string LaidOut::problem() const
{
    if (m_failure)
        return m_failure->text();
    const SaveInfo& info = m_editor->base().save().info;
    return info.undecoded ? info.undecoded->text() : info.cautions.empty() ? "" : info.cautions[0].text();
}

std::string LaidOut::leaves() const
{
    if (m_failure)
        return problem();
    std::string text;
    walk(m_editor->root(), [&](const Node& node) {
        if (node.isLeaf())
            text += (text.empty() ? "" : " ") + pathOf(node) + '=' + node.text();
        return node.role() != Role::Header;
    });
    return text;
}

Node LaidOut::node(std::string_view path) const
{
    const Result<Node> found = m_editor ? selectOne(m_editor->root(), *Path::parse(path)) : *m_failure;
    return found ? *found : Node();
}

Status LaidOut::set(std::string_view path, const std::string& text)
{
    return m_editor ? m_editor->set(node(path).id(), text) : *m_failure;
}

Status LaidOut::append(std::string_view path, const Value& value)
{
    SW_TRY(m_editor ? m_editor->insert(node(path).id(), Editor::atEnd, value) : *m_failure);
    return {};
}

Status LaidOut::remove(std::string_view path)
{
    const NodeId id = node(path).id();
    return m_editor ? m_editor->remove({&id, 1}) : *m_failure;
}

wire::Data LaidOut::written(bool reencode) const
{
    const Result<Slice> file =
        m_editor ? writeSave(m_editor->base().save(), m_editor->tree(), {.reencode = reencode}) : *m_failure;
    return file ? wire::dataOf(file->view) : file.error().text();
}

} // namespace sw::test
