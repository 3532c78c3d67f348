"""Headers that several kinds of file share, in the form that `Vocabulary` takes."""

NAME = (
    "name|full name|player name|姓名|选手姓名|玩家姓名|队员姓名|运动员姓名",
    "player|entrant|participant|competitor|选手|玩家|参赛者|参赛选手|队员|运动员|選手",
    "name2|names|players|player names|entrants|participants|名称|名单"
    "|spieler|teilnehmer|joueur|jugador|nom|nombre|nome",
)
CLUB = "club|俱乐部|单位|verein"
TEAM = (
    "team|team name|队伍|队名|队伍名称|团队|代表队|战队|队|隊伍|mannschaft|équipe|equipo",
    "country|nation|国家|国家/地区|country/region|國家|land|pays|país|federation|fed",
    CLUB,
    "nationality|国籍",
)
MEMBER_NUMBER = "member id|member no|member number|membership number|会员号|会员编号"
LICENCE = "licence|license"
ID = (
    "player id|选手编号|玩家编号|选手id|玩家id|参赛编号",
    "id|编号|編號",
    f"{MEMBER_NUMBER}|{LICENCE}|player no|player number|id no|id number|entry id|参赛号",
)
CATEGORIES = ("category|categories|prize category|组别|組別|kategorie|catégorie|categoría", "age group|类别")
EMAIL = ("email|email address|mail|邮箱|电子邮箱|电子邮件|郵箱|courriel|correo",)
PHONE = (
    "mobile|mobile number|mobile phone|cell phone|手机|手机号|手机号码|手機|handy",
    "phone|phone number|telephone|tel|电话|联系电话|电话号码|電話|telefon|teléfono",
)
