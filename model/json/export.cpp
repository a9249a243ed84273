#include "model/json/export.h"

#include "model/json/json.h"
#include "serialization/path/quoting.h"

namespace sw {
namespace {

class TreeExporter {
public:
    using Sink = std::function<void(std::string_view)>;

    /// Without a sink, everything goes on one line and stays in text().
    explicit TreeExporter(Sink sink = {})
        : m_sink(std::move(sink))
    {
    }

    std::string& text() { return m_text; }

    void write(const Node& node, std::size_t depth)
    {
        if (node.isLeaf()) {
            appendJson(m_text, node.value());
            return;
        }
        const bool named = node.kind() == Kind::Struct;
        m_text += named ? '{' : '[';
        for (std::uint32_t row = 0; row < node.childCount(); ++row) {
            const Node child = node.child(row);
            if (row > 0)
                m_text += m_sink ? "," : ", ";
            startLine(depth + 1);
            if (named) {
                appendQuoted(m_text, exportKey(m_speller, child));
                m_text += ": ";
            }
            write(child, depth + 1);
        }
        if (node.childCount() > 0)
            startLine(depth);
        m_text += named ? '}' : ']';
    }

private:
    void startLine(std::size_t depth)
    {
        constexpr std::size_t pieceSize = 1 << 16;
        if (!m_sink)
            return;
        if (m_text.size() >= pieceSize) {
            m_sink(m_text);
            m_text.clear();
        }
        m_text += '\n';
        m_text.append(depth * 2, ' ');
    }

    Sink m_sink;
    PathSpeller m_speller;
    std::string m_text;
};

} // namespace

void exportJson(const Snapshot& snapshot, const std::function<void(std::string_view)>& write)
{
    TreeExporter exporter(write);
    exporter.text() = "{\n  \"savewright\": " + std::to_string(exportVersion)
        + ",\n  \"format\": " + quoteText(snapshot.save().info.format) + ",\n  \"root\": ";
    exporter.write(snapshot.root(), 1);
    write(exporter.text() + "\n}\n");
}

std::string plainJson(const Node& node)
{
    TreeExporter exporter;
    exporter.write(node, 0);
    return std::move(exporter.text());
}

std::string exportKey(PathSpeller& speller, const Node& child)
{
    std::string segment = speller.segmentOf(child);
    if (!segment.starts_with('"'))
        return segment;
    std::string_view rest = segment;
    const Result<std::string> name = takeQuoted(rest);
    return *name + std::string(rest);
}

} // namespace sw
