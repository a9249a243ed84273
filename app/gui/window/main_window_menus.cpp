#include "app/gui/window/main_window.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/editor/node_actions.h"
#include "app/gui/editor/row_actions.h"
#include "app/gui/places/problems.h"
#include "app/gui/places/references.h"
#include "app/gui/window/features.h"
#include "app/gui/window/preferences.h"
#include "app/gui/window/preferences_dialog.h"
#include "app/gui/window/saver.h"
#include "app/gui/window/undo_steps.h"
#include "app/gui/workspace/action.h"
#include "model/document/language.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QToolBar>
#include <QUndoGroup>

namespace sw {
namespace {

void addChoice(QMenu& menu, QActionGroup& group, const QString& name, const QString& text, bool chosen,
               const std::function<void()>& choose)
{
    QAction* action = makeAction(&group, {.name = name, .text = text}, choose);
    action->setCheckable(true);
    action->setChecked(chosen);
    menu.addAction(group.addAction(action));
}

void fillThemeMenu(QMenu& menu)
{
    auto* group = new QActionGroup(&menu);
    const auto add = [&](Theme theme, const QString& name, const QString& text) {
        addChoice(menu, *group, name, text, Preferences::load().theme == theme, [theme] {
            Preferences preferences = Preferences::load();
            preferences.theme = theme;
            preferences.store();
            applyTheme(theme);
        });
    };
    add(Theme::System, "systemTheme", MainWindow::tr("Follow the &System"));
    add(Theme::Light, "lightTheme", MainWindow::tr("&Light"));
    add(Theme::Dark, "darkTheme", MainWindow::tr("&Dark"));
}

void fillLanguageMenu(QMenu& menu, Workspace& workspace)
{
    auto* group = new QActionGroup(&menu);
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {QString(), MainWindow::tr("Follow the &System")});
    for (const Language& language : choices) {
        const bool chosen = Preferences::load().language == language.code;
        addChoice(menu, *group, "language-" + language.code, language.name, chosen, [&workspace, language] {
            Preferences preferences = Preferences::load();
            preferences.language = language.code;
            preferences.store();
            installTranslations(language.code);
            workspace.showBanner({"language", Tone::Accent,
                                  MainWindow::tr("Restart Savewright to see all of it in this language.")});
        });
    }
}

} // namespace

void MainWindow::ActionPlace::insert(QAction* action)
{
    if (std::exchange(startsGroup, false)) {
        auto* separator = new QAction(holder);
        separator->setSeparator(true);
        holder->insertAction(before, separator);
    }
    holder->insertAction(before, action);
}

void MainWindow::buildMenus()
{
    buildFileMenu(*menuBar()->addMenu(tr("&File")));
    buildEditMenu(*menuBar()->addMenu(tr("&Edit")));
    m_menus[Menu::Go] = {menuBar()->addMenu(tr("&Go"))};
    buildViewMenu(*menuBar()->addMenu(tr("&View")));
    m_menus[Menu::Tools] = {menuBar()->addMenu(tr("&Tools"))};
    buildHelpMenu(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::buildFileMenu(QMenu& menu)
{
    menu.addAction(
        makeAction(this, {"open", tr("&Open…"), "open", {QKeySequence::Open}}, [this] { chooseAndOpen(); }));
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();

    const QList<QAction*> onTheSave{
        makeAction(this, {"save", tr("&Save"), "save", {QKeySequence::Save}}, [this] { save(*current()); }),
        makeAction(this, {"saveAs", tr("Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                   [this] {
                       DocumentPage* page = pageOf(*current());
                       page->commitOpenEditor();
                       Saver::of(*page).saveAs();
                   }),
        makeAction(this, {"reload", tr("Re&load from Disk"), "refresh", {Qt::Key_F5}},
                   [this] { reloadCurrent(); }),
    };
    for (QAction* action : onTheSave)
        enableOnSaves(*action, *this);
    menu.addActions(onTheSave);

    m_menus[Menu::File] = {&menu, menu.addSeparator()};
    menu.addAction(
        makeAction(this, {"closeTab", tr("&Close Tab"), {}, {Qt::CTRL | Qt::Key_W, Qt::CTRL | Qt::Key_F4}},
                   [this] { closeTab(m_tabs->currentWidget()); }));
    menu.addAction(makeAction(this, {"quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); }));
}

void MainWindow::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles()) {
        const QString text = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, 520);
        connect(menu.addAction(withoutMnemonic(text)), &QAction::triggered, this,
                [this, path] { open(path); });
    }
    menu.addSeparator();
    QAction* clear = menu.addAction(tr("&Clear the List"));
    clear->setEnabled(!recentFiles().isEmpty());
    connect(clear, &QAction::triggered, this, clearRecentFiles);
}

void MainWindow::buildEditMenu(QMenu& menu)
{
    auto* steps = new UndoSteps(*this, *m_undoGroup);
    m_undo = makeAction(this, {"undo", {}, "undo", {QKeySequence::Undo}}, [steps] { steps->undo(); });
    m_redo = makeAction(this, {"redo", {}, "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                        [steps] { steps->redo(); });
    connect(m_undoGroup, &QUndoGroup::indexChanged, this, &MainWindow::updateUndoActions);
    menu.addActions({m_undo, m_redo});

    m_menus[Menu::Edit] = {&menu, menu.addSeparator()};
    menu.addAction(makeAction(this,
                              {"preferences", tr("Pre&ferences…"), "settings", {Qt::CTRL | Qt::Key_Comma}},
                              [this] { PreferencesDialog(this).exec(); }));
}

void MainWindow::updateUndoActions()
{
    const bool idle = current() == nullptr || !current()->isBusy();
    const auto step = [this](const QString& text) {
        return withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideRight, 240));
    };
    m_undo->setEnabled(idle && m_undoGroup->canUndo());
    m_redo->setEnabled(idle && m_undoGroup->canRedo());
    m_undo->setText(m_undoGroup->canUndo() ? tr("&Undo: %1").arg(step(m_undoGroup->undoText()))
                                           : tr("&Undo"));
    m_redo->setText(m_undoGroup->canRedo() ? tr("&Redo: %1").arg(step(m_undoGroup->redoText()))
                                           : tr("&Redo"));
    showShortcutInTip(*m_undo);
    showShortcutInTip(*m_redo);
}

void MainWindow::buildViewMenu(QMenu& menu)
{
    m_dockToggles = {&menu, menu.addSeparator()};
    m_menus[Menu::View] = {&menu, menu.addSeparator()};
    fillThemeMenu(*menu.addMenu(tr("Th&eme")));
    fillLanguageMenu(*menu.addMenu(tr("Lang&uage")), *this);
}

void MainWindow::buildHelpMenu(QMenu& menu)
{
    menu.addAction(makeAction(this, {"about", tr("&About Savewright")}, [this] {
        QMessageBox::about(this, tr("About Savewright"),
                           tr("Savewright %1 edits Unreal and Torque game saves.\n\n"
                              "It is free software under the MIT licence, built with Qt %2.")
                               .arg(SAVEWRIGHT_VERSION, qVersion()));
    }));
}

void MainWindow::buildToolBar()
{
    QToolBar* bar = addToolBar(tr("Tool Bar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->addActions({findChild<QAction*>("open"), findChild<QAction*>("save")});
    bar->addSeparator();
    bar->addActions({m_undo, m_redo});

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar = {bar, bar->addWidget(gap)}; // The docks' toggles go beyond the gap.
}

void MainWindow::installAllFeatures()
{
    std::vector<InstallFeature> all = features();
    all.insert(all.begin(), {installNodeActions, installRowActions, installProblems, installReferences});
    for (const InstallFeature install : all) {
        for (ActionPlace& place : m_menus)
            place.startsGroup = true;
        m_toolBar.startsGroup = true;
        install(*this);
    }
}

void MainWindow::addMenuAction(Menu menu, QAction* action)
{
    m_menus[menu].insert(action);
}

void MainWindow::addToolBarAction(QAction* action)
{
    m_toolBar.insert(action);
}

void MainWindow::addNodeMenuHook(std::function<void(QMenu&, Session&, NodeId)> hook)
{
    m_nodeMenuHooks << std::move(hook);
}

void MainWindow::showNodeMenu(Session& session, QMenu& menu)
{
    for (const auto& hook : std::as_const(m_nodeMenuHooks)) {
        menu.addSeparator();
        hook(menu, session, session.currentNode());
    }
}

} // namespace sw
