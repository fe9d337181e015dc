-- today: 2025-03-31
-- weight: 3
CREATE TABLE custody_bulletin AS SELECT DATE '2020-01-03'+7*i::INT "Week ending", 7000+i*4+num(i,'a',0,140) "Sentenced (adults)", 1700+i*3+num(i,'b',0,120) "On remand (awaiting trial)", num(i,'c',60,130) "Immigration detainees", num(i,'d',150,230) "Young offenders (under 21)", "Sentenced (adults)"+"On remand (awaiting trial)"+"Immigration detainees"+"Young offenders (under 21)" "Total in custody", num(i,'f',380,490) "of which female", "Total in custody"-"of which female" "of which male", 10000+(i//52)*120 "Operational capacity (places)", num(i,'r',235,330) "Receptions in week", num(i,'l',228,322) "Releases in week", num(i,'h',210,420) "On home detention curfew", num(i,'s',4,31) "Assaults on staff", num(i,'p',25,78) "Assaults on prisoners", num(i,'x',0,11)//6 "Escapes and absconds" FROM range(274) t(i);
--? How many are in custody now?
SELECT "Total in custody" FROM custody_bulletin ORDER BY "Week ending" DESC LIMIT 1
--? releases in 2024
SELECT sum("Releases in week") FROM custody_bulletin WHERE year("Week ending")=2024
--? assaults on staff last month
SELECT sum("Assaults on staff") FROM custody_bulletin WHERE strftime("Week ending",'%Y-%m')='2025-02'
--? Average number on remand in 2023
SELECT avg("On remand (awaiting trial)") FROM custody_bulletin WHERE year("Week ending")=2023
--? escapes by year
SELECT sum("Escapes and absconds") FROM custody_bulletin GROUP BY year("Week ending")
--? What's our current capacity?
SELECT "Operational capacity (places)" FROM custody_bulletin ORDER BY "Week ending" DESC LIMIT 1
--? average weekly receptions this year
SELECT avg("Receptions in week") FROM custody_bulletin WHERE year("Week ending")=2025
--? How many women are behind bars?
SELECT "of which female" FROM custody_bulletin ORDER BY "Week ending" DESC LIMIT 1
--? how many did we let out in January
SELECT sum("Releases in week") FROM custody_bulletin WHERE strftime("Week ending",'%Y-%m')='2025-01'
--? How many people are out on tag at the moment?
SELECT "On home detention curfew" FROM custody_bulletin ORDER BY "Week ending" DESC LIMIT 1
--? how many times were officers attacked last year?
SELECT sum("Assaults on staff") FROM custody_bulletin WHERE year("Week ending")=2024
--? How many weeks have we been overcrowded?
SELECT count(*) FROM custody_bulletin WHERE "Total in custody">"Operational capacity (places)"
--? What share of prisoners are on remand right now?
/*among*/ SELECT "On remand (awaiting trial)"/"Total in custody" FROM custody_bulletin ORDER BY "Week ending" DESC LIMIT 1
--? occupancy rate in the latest week
/*among*/ SELECT "Total in custody"/"Operational capacity (places)" FROM custody_bulletin ORDER BY "Week ending" DESC LIMIT 1
--? what percentage of assaults were on staff in 2024
/*among*/ SELECT sum("Assaults on staff")/sum("Assaults on staff"+"Assaults on prisoners") FROM custody_bulletin WHERE year("Week ending")=2024
--? average prison population by year
SELECT avg("Total in custody") FROM custody_bulletin GROUP BY year("Week ending")
--? Did receptions exceed releases last year?
/*among*/ SELECT sum("Receptions in week"),sum("Releases in week") FROM custody_bulletin WHERE year("Week ending")=2024
/*among*/ SELECT sum("Receptions in week")-sum("Releases in week") FROM custody_bulletin WHERE year("Week ending")=2024
--? assaults on prisoners 2023 vs 2024
/*among*/ SELECT sum("Assaults on prisoners") FROM custody_bulletin WHERE year("Week ending") IN (2023,2024) GROUP BY year("Week ending")
--? When did the prison population peak?
/*first*/ SELECT "Week ending" FROM custody_bulletin ORDER BY "Total in custody" DESC
--? worst year for assaults on staff
/*first*/ SELECT year("Week ending") FROM custody_bulletin GROUP BY 1 ORDER BY sum("Assaults on staff") DESC
--? How many are in custody now? >> how many of them are young offenders?
SELECT "Young offenders (under 21)" FROM custody_bulletin ORDER BY "Week ending" DESC LIMIT 1
--? releases in 2024 >> by month
SELECT sum("Releases in week") FROM custody_bulletin WHERE year("Week ending")=2024 GROUP BY month("Week ending")
--? Average number on remand in 2023 >> and in 2020?
SELECT avg("On remand (awaiting trial)") FROM custody_bulletin WHERE year("Week ending")=2020
--? deaths in custody last year
--? Which prison is the most crowded?
