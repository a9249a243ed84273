#include "app/gui/diff/diff_feature.h"
#include "app/gui/theme/theme.h"
#include "app/gui/window/main_window.h"
#include "app/gui/window/preferences.h"
#include "model/base/user_folders.h"
#include "model/document/language.h"
#include "model/document/oodle_library.h"

#include <QApplication>
#include <QCommandLineParser>

#include <QIcon>
#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace {

class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    struct Request {
        QStringList files;
        bool compare;
    };

    /// Exits after --help, --version or a mistake.
    static Request parseArguments(const QCoreApplication& application)
    {
        QCommandLineParser parser;
        parser.setApplicationDescription(
            tr("Edits Unreal and Torque game saves. For scripts, use savewright-cli."));
        parser.addHelpOption();
        parser.addVersionOption();
        const QCommandLineOption diff("diff", tr("Compare the two files or folders that are given."));
        parser.addOption(diff);
        parser.addPositionalArgument("file", tr("A save to open."), "[file...]");
        parser.process(application);
        if (parser.isSet(diff) && parser.positionalArguments().size() != 2) {
            std::fprintf(stderr, "%s\n", qPrintable(tr("--diff needs two files.")));
            std::exit(2);
        }
        return {parser.positionalArguments(), parser.isSet(diff)};
    }
};

/// These must also work without a display.
bool asksOnlyForText(int argc, char** argv)
{
    const QByteArrayList options{"-h", "--help", "-v", "--version"};
    return std::any_of(argv + 1, argv + argc,
                       [&](const char* argument) { return options.contains(argument); });
}

} // namespace

int main(int argc, char** argv)
{
    sw::nameApplication();
    QCoreApplication::setApplicationVersion(SAVEWRIGHT_VERSION);
    if (asksOnlyForText(argc, argv)) {
        const QCoreApplication application(argc, argv);
        sw::installTranslations(sw::Preferences::load().language);
        Program::parseArguments(application);
    }

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Savewright");
    QApplication::setDesktopFileName("savewright");
    QApplication::setWindowIcon(QPixmap::fromImage(sw::iconImage("savewright", 256)));
    sw::installTranslations(sw::Preferences::load().language);
    const Program::Request request = Program::parseArguments(application);
    sw::useOodleLibrary(sw::Preferences::load().oodleLibrary);

    sw::MainWindow window;
    window.show();
    if (request.compare) {
        sw::openDiff(window, request.files[0], request.files[1]);
    } else {
        for (const QString& file : request.files)
            window.open(file);
    }
    return QApplication::exec();
}
