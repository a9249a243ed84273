#include "tests/serialization/core/opened.h"

namespace sw::test {
namespace {

Save openOrAbort(const wire::Data& file, const OpenOptions& options)
{
    Result<Save> save = openSave(wire::slice(file), options);
    if (!save)
        qFatal("the fixture does not open: %s", save.error().text().c_str());
    return std::move(*save);
}

} // namespace

Opened::Opened(const wire::Data& file, const OpenOptions& options)
    : save(openOrAbort(file, options))
    , tree(save.tree)
{
}

Node Opened::at(std::string_view path) const
{
    Node node = tree.root();
    for (std::size_t from = 0; from < path.size() && node;) {
        const std::string_view part = path.substr(from, path.find('/', from) - from);
        const Result<std::uint64_t> row = asUnsigned(std::string(part), 0xFFFF'FFFF);
        node = row ? node.child(static_cast<std::uint32_t>(*row)) : node.child(part);
        from += part.size() + 1;
    }
    return node;
}

std::string Opened::text(std::string_view path) const
{
    const Node node = at(path);
    return node ? node.text() : "<absent>";
}

Status Opened::set(std::string_view path, const Scalar& value)
{
    return tree.setValue(at(path).id(), value);
}

Status Opened::append(std::string_view path, const Value& value)
{
    const Node parent = at(path);
    const Result<SegmentPtr> child = parent.shape().branch->makeChild(parent, parent.childCount(), value);
    SW_TRY(child);
    tree.insert(parent.id(), parent.childCount(), *child);
    return {};
}

void Opened::remove(std::string_view path)
{
    const NodeId id = at(path).id();
    tree.remove({&id, 1});
}

wire::Data Opened::written(const WriteOptions& options) const
{
    const Result<Slice> file = writeSave(save, tree, options);
    return file ? wire::dataOf(file->view) : file.error().text();
}

wire::Data Opened::writtenPayload() const
{
    return wire::dataOf(Opened(written()).save.unpacked());
}

} // namespace sw::test
