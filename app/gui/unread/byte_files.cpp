#include "app/gui/unread/byte_files.h"

#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/unread/byte_arrays.h"
#include "serialization/wrapper/known_content.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>

namespace sw {
namespace {

class ByteFiles {
    Q_DECLARE_TR_FUNCTIONS(ByteFiles)
};

QString suggestedFileFor(const Node& node)
{
    static const QRegularExpression unsafe(R"([^\w-])");
    const QString name = toQString(node.shape().label()).remove(unsafe).left(64);
    const std::string_view format =
        formatNameOf(node.isLeaf() ? announcedContent(node.body()) : Content::Unknown);
    return (name.isEmpty() ? "bytes" : name) + u'.' + (format.empty() ? "bin" : toQString(format).toLower());
}

void extractToFile(Workspace& workspace)
{
    const QPointer<Session> session = workspace.current();
    const SnapshotPtr snapshot = session->snapshot();
    const NodeId id = session->currentNode();
    const QString path = QFileDialog::getSaveFileName(&workspace, ByteFiles::tr("Extract Bytes"),
                                                      suggestedFileFor(snapshot->node(id)));
    if (path.isEmpty() || !session)
        return;
    auto* job = new Job(session, Job::OnCancel::Deliver);
    job->start(
        [snapshot, id, path](Progress&) -> Status {
            const Result<Bytes> bytes = extractBytes(snapshot->node(id));
            return bytes ? writeFile(path, *bytes) : bytes.error();
        },
        [&workspace, session, job, path](const Status& written) {
            job->deleteLater();
            if (!written)
                return session->showError(written.error());
            workspace.showStatus(ByteFiles::tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
        });
    workspace.showProgress(*job, ByteFiles::tr("Extract Bytes"));
}

void injectFromFile(Workspace& workspace)
{
    const QPointer<Session> session = workspace.current();
    const SnapshotPtr snapshot = session->snapshot();
    const NodeId id = session->currentNode();
    const QString path = QFileDialog::getOpenFileName(&workspace, ByteFiles::tr("Replace Bytes"));
    if (path.isEmpty() || !session)
        return;
    session->edit(snapshot, ByteFiles::tr("Replace Bytes"), [id, path](Editor& editor) -> Status {
        const Result<Slice> bytes = readFile(path, editor.base().save().options.limits);
        return bytes ? injectBytes(editor, id, bytes->view) : bytes.error();
    });
}

} // namespace

void installByteFiles(Workspace& workspace)
{
    const QList<QAction*> actions{
        makeAction(&workspace, {"extractBytes", ByteFiles::tr("Extract Bytes to a File…"), "export"},
                   [&workspace] { extractToFile(workspace); }),
        makeAction(&workspace, {"injectBytes", ByteFiles::tr("Replace Bytes from a File…"), "import"},
                   [&workspace] { injectFromFile(workspace); })};
    const auto enable = [&workspace, actions] {
        const Session* session = workspace.current();
        const Node node = session != nullptr ? session->snapshot()->node(session->currentNode()) : Node();
        for (QAction* action : actions)
            action->setEnabled(node && canExtract(node));
    };
    enable();
    QObject::connect(&workspace, &Workspace::currentNodeChanged, &workspace, enable);
    for (QAction* action : actions)
        workspace.addMenuAction(Workspace::Menu::Tools, action);
    workspace.addNodeMenuHook([actions](QMenu& menu, Session&, NodeId) {
        if (actions.front()->isEnabled())
            menu.addActions(actions);
    });
}

} // namespace sw
