#include "model/document/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace sw {
namespace {

constexpr auto ownTranslatorName = "savewright-translator";

bool installCatalogue(const QString& path)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (!translator->load(path))
        return false;
    translator->setObjectName(ownTranslatorName);
    return QCoreApplication::installTranslator(translator.release());
}

} // namespace

std::vector<Language> languages()
{
    return {{"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

QString bestLanguage(const QStringList& wanted)
{
    const std::vector<Language> known = languages();
    for (const QString& name : wanted) {
        const QLocale locale(name);
        for (const Language& language : known) {
            const QLocale ours(language.code);
            if (locale.language() == ours.language() && locale.script() == ours.script())
                return language.code;
        }
    }
    return known.front().code;
}

void installTranslations(const QString& language)
{
    const QCoreApplication* application = QCoreApplication::instance();
    if (!application)
        return;
    qDeleteAll(application->findChildren<QTranslator*>(ownTranslatorName, Qt::FindDirectChildrenOnly));
    const QString code =
        bestLanguage(language.isEmpty() ? QLocale::system().uiLanguages() : QStringList{language});
    // Qt's buttons stay English unless our own text is translated too.
    if (installCatalogue(":/translations/savewright_" + code + ".qm") && code != languages().front().code)
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
}

} // namespace sw
