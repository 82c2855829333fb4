//! The headers that need no explaining, in the languages that form services export.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::base::text::fold;

/// What a usual header says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::intake) enum Heading {
    Contestant,
    Address,
    Name,
    Puzzle,
    Answer,
    Mark,
    Time,
    /// When a Microsoft form was sent. It comes before any other time.
    Completion,
    Date,
    Elapsed,
    Start,
    Finish,
    /// A form service's own column, which never holds an answer.
    Service,
    /// A quiz's own marking.
    Score,
}

const HEADINGS: &[(Heading, &str)] = &[
    (Heading::Contestant, "contestant|contestant id"),
    (
        Heading::Address,
        "email|email address|your email|your email address|mail|username|email id|respondent email|\
         e-mail-adresse|mailadresse|nutzername|benutzername|adresse e-mail|adresse mail|courriel|\
         adresse de messagerie|adresse courriel|adresse de courriel|nom d'utilisateur|correo|\
         correo electrónico|dirección de correo electrónico|nombre de usuario|adreça electrònica|\
         endereço de e-mail|correio eletrónico|nome de usuário|nome de utilizador|indirizzo email|\
         posta elettronica|nome utente|e-mailadres|gebruikersnaam|e-post|e-postadress|e-postadresse|\
         användarnamn|brukernavn|brugernavn|sähköposti|sähköpostiosoite|käyttäjänimi|adres e-mail|\
         nazwa użytkownika|e-mailová adresa|uživatelské jméno|používateľské meno|e-mail-cím|\
         felhasználónév|adresă de e-mail|nume de utilizator|e-adresa|adresa e-pošte|e-pošta|\
         e-poštni naslov|korisničko ime|uporabniško ime|e-posta|e-posta adresi|kullanıcı adı|\
         meiliaadress|e-pasta adrese|el. pašto adresas|адрес электронной почты|электронная почта|\
         эл. почта|почта|адрес эл. почты|имя пользователя|електронна адреса|електронна пошта|\
         ім'я користувача|имейл|имейл адрес|потребителско име|имејл адреса|όνομα χρήστη|\
         διεύθυνση ηλεκτρονικού ταχυδρομείου|ηλεκτρονικό ταχυδρομείο|διεύθυνση email|メール|\
         メールアドレス|ユーザー名|电子邮件|电子邮件地址|电子邮箱|邮箱|用户名|電子郵件|電子郵件地址|電郵地址|\
         使用者名稱|이메일|이메일 주소|전자 메일|사용자 이름|alamat email|nama pengguna|địa chỉ email|\
         tên người dùng|อีเมล|ที่อยู่อีเมล|ชื่อผู้ใช้|ईमेल पता|البريد الإلكتروني|عنوان البريد الإلكتروني|\
         اسم المستخدم|כתובת אימייל|דואר אלקטרוני|שם משתמש",
    ),
    (
        Heading::Name,
        "name|your name|full name|player|player name|nickname|nick|participant|participant name|\
         competitor|solver|entrant|contestant name|spieler|teilnehmer|nom|joueur|nombre|jugador|\
         participante|nombre completo|nome|nome completo|jogador|giocatore|naam|speler|deelnemer|\
         namn|navn|nimi|imię i nazwisko|nazwa|imię|zawodnik|gracz|jméno|název|hráč|meno|név|nume|\
         ime|ime i prezime|ad|isim|ad soyad|adı soyadı|vārds|vardas|имя|фио|участник|игрок|ім'я|\
         учасник|име|όνομα|ονοματεπώνυμο|名前|お名前|氏名|姓名|名称|名稱|이름|성명|nama|tên|họ và tên|\
         ชื่อ|नाम|الاسم|שם",
    ),
    (Heading::Puzzle, "puzzle|puzzle id|puzzle number|puzzle no|rätsel|aufgabe|задача|問題"),
    (
        Heading::Answer,
        "answer|your answer|answer key|antwort|réponse|respuesta|resposta|risposta|antwoord|\
         odpowiedź|odpověď|ответ|відповідь|回答|解答|答案",
    ),
    (Heading::Mark, "mark|marks"),
    (
        Heading::Time,
        "time|timestamp|datetime|date and time|submitted|submitted at|submitted on|time submitted|\
         date submitted|submission time|submission date|zeit|uhrzeit|zeitstempel|heure|horodateur|\
         horodatage|hora|marca temporal|marca de tiempo|marca de temps|carimbo de data/hora|\
         indicação de data e hora|informazioni cronologiche|tijdstempel|tidstämpel|tidsstämpel|\
         tidsmerke|tidsstempel|aikaleima|sygnatura czasowa|časová značka|časové razítko|\
         časová pečiatka|időbélyeg|marcaj de timp|vremenska oznaka|časovni žig|zaman damgası|\
         ajatempel|laikspiedols|laiko žymė|время|отметка времени|позначка часу|\
         клеймо за дата и час|временска ознака|χρονική σήμανση|タイムスタンプ|时间戳记|时间戳|時間戳記|\
         時間戳|타임스탬프|cap waktu|stempel waktu|cap masa|dấu thời gian|ประทับเวลา|การประทับเวลา|\
         टाइमस्टैम्प|طابع زمني|الطابع الزمني|חותמת זמן",
    ),
    (
        Heading::Completion,
        "completion time|fertigstellungszeit|abschlusszeit|heure de fin|hora de finalización|\
         hora de conclusão|ora di completamento|tijd van voltooien|voltooiingstijd|slutförandetid|\
         fullføringstidspunkt|færdiggørelsestidspunkt|valmistumisaika|godzina ukończenia|\
         czas ukończenia|čas dokončení|čas dokončenia|befejezés időpontja|ora de finalizare|\
         vrijeme dovršetka|tamamlama saati|tamamlanma zamanı|время выполнения|время завершения|\
         час завершення|ώρα ολοκλήρωσης|完了時刻|完成时间|完成時間|완료 시간|waktu selesai|\
         thời gian hoàn thành|เวลาที่เสร็จสมบูรณ์|وقت الإكمال|שעת השלמה",
    ),
    (Heading::Date, "date|datum|fecha|data|дата|日付|日時"),
    (Heading::Elapsed, "elapsed|elapsed time|time elapsed"),
    (Heading::Start, "start"),
    (Heading::Finish, "finish"),
    (
        Heading::Service,
        "id|response id|submission id|start time|last modified time|grade posted time|startzeit|\
         zeitpunkt der letzten änderung|heure de début|heure de la dernière modification|\
         hora de inicio|hora de la última modificación|hora de início|hora da última modificação|\
         ora di inizio|ora ultima modifica|begintijd|tijd van laatste wijziging|starttid|\
         starttidspunkt|aloitusaika|alkamisaika|godzina rozpoczęcia|počáteční čas|čas zahájení|\
         kezdés időpontja|başlangıç saati|время начала|время создания|время последнего изменения|\
         час початку|ώρα έναρξης|開始時刻|最終変更時刻|开始时间|上次修改时间|開始時間|시작 시간",
    ),
    (
        Heading::Score,
        "score|total score|points|total points|feedback|quiz feedback|punktzahl|gesamtpunktzahl|\
         punkte|quizfeedback|score total|total des points|commentaires|puntuación|puntuación total|\
         puntos|total de puntos|comentarios|pontuação|pontuação total|pontos|total de pontos|\
         punteggio|punteggio totale|totale score|punten|poäng|wynik|skóre|pontszám|puan|баллы|\
         всего баллов|отзыв|スコア|合計点数|点数|フィードバック|得分|总分|分數|總分|점수|총점",
    ),
];

static BY_TEXT: LazyLock<HashMap<String, Heading>> = LazyLock::new(|| {
    let each = |&(heading, texts): &(Heading, &'static str)| {
        texts.split('|').map(move |text| (squeeze(text), heading))
    };
    HEADINGS.iter().flat_map(each).collect()
});

impl Heading {
    pub fn of(header: &str) -> Option<Heading> {
        if header.len() > 200 {
            return None;
        }
        // `Name (as on the roster)`. A remark on a time might name its zone, so that is not guessed.
        let with_remark = || {
            let heading = *BY_TEXT.get(&squeeze(header.split_once(['(', '（', '\n'])?.0))?;
            let takes_remark = [Heading::Address, Heading::Name, Heading::Answer, Heading::Elapsed];
            takes_remark.contains(&heading).then_some(heading)
        };
        BY_TEXT.get(&squeeze(header)).copied().or_else(with_remark)
    }
}

/// A header without case, space or punctuation.
pub(in crate::intake) fn squeeze(header: &str) -> String {
    let mut text = fold(header);
    text.retain(|c| !(c.is_whitespace() || c.is_ascii_punctuation() || "’‐–—".contains(c)));
    text
}

/// Whether a column is the score or feedback that a quiz adds after a question.
pub(super) fn is_quiz_column(headers: &[String], column: usize) -> bool {
    let added = |column: usize| {
        let header = headers.get(column)?;
        let google = || header.strip_suffix(']')?.rsplit_once('[');
        let microsoft = || {
            let (word, question) = header.split_once(" - ").or_else(|| header.split_once(" – "))?;
            Some((question, word))
        };
        google().or_else(microsoft).map(|(question, word)| (question.trim(), word))
    };
    let Some((_, word)) = added(column) else { return false };
    // In any language, the two stand right after their question.
    let pair_after = |question: usize| {
        let follows = |column| {
            added(column).is_some_and(|(own, word)| {
                own == headers[question] && !word.contains(|c: char| c.is_ascii_digit())
            })
        };
        follows(question + 1) && follows(question + 2)
    };
    Heading::of(word) == Some(Heading::Score) || (column.saturating_sub(2)..column).any(pair_after)
}
