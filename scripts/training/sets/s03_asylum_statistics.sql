-- today: 2025-03-20
CREATE TABLE asylum AS SELECT y AS "Year", ['Germany','France','Spain','Italy','Austria','Netherlands','Belgium','Greece','Sweden','Ireland'][a] AS "Country of asylum", ['DEU','FRA','ESP','ITA','AUT','NLD','BEL','GRC','SWE','IRL'][a] AS "Country of asylum (ISO)", ['Syria','Afghanistan','Venezuela','Iraq','Colombia','Pakistan','Nigeria','Eritrea','Somalia','Bangladesh'][o] AS "Country of origin", ['Asia','Asia','Americas','Asia','Americas','Asia','Africa','Africa','Africa','Asia'][o] AS "Origin region", ['First instance','Appeal'][s] AS "Procedure stage", (b*(0.6+rnd(k,'a')*0.8))::INT AS "Applications", ("Applications"*rnd(k,'m')*0.12)::INT AS "Unaccompanied minors", (b*[0.55,0.4,0.1,0.3,0.05,0.08,0.1,0.6,0.35,0.04][o]*(0.6+rnd(k,'r')*0.6))::INT AS "Recognized decisions", (b*rnd(k,'c')*0.15)::INT AS "Complementary protection", (b*[0.1,0.25,0.5,0.4,0.7,0.7,0.6,0.1,0.3,0.75][o]*(0.6+rnd(k,'j')*0.6))::INT AS "Rejected decisions", (b*rnd(k,'w')*0.14)::INT AS "Otherwise closed", "Recognized decisions"+"Complementary protection"+"Rejected decisions"+"Otherwise closed" AS "Total decisions", (b*(0.3+rnd(k,'p')))::INT AS "Pending at year end" FROM (SELECT *, y*10000+a*500+o*3+s AS k, 30000/a/o**0.8*(0.3+rnd(a*20+o,'b'))*[1.6,1.5,0.9,0.8,0.9,0.55,0.75,1.15,1.35,1.2][y-2014]/s**2 AS b FROM range(2015,2025) t(y), range(1,11) u(a), range(1,11) v(o), range(1,3) w(s));
--? total applications 2024
SELECT sum(Applications) FROM asylum WHERE Year=2024
--? Which country received the most applications in 2023?
/*first*/ SELECT "Country of asylum" FROM asylum WHERE Year=2023 GROUP BY 1 ORDER BY sum(Applications) DESC
--? applications from Syria to Germany in 2015
SELECT sum(Applications) FROM asylum WHERE Year=2015 AND "Country of origin"='Syria' AND "Country of asylum"='Germany'
--? top 5 countries of origin by applications
SELECT "Country of origin" FROM asylum GROUP BY 1 ORDER BY sum(Applications) DESC LIMIT 5
--? rejections by country of asylum last year
SELECT sum("Rejected decisions") FROM asylum WHERE Year=2024 GROUP BY "Country of asylum"
--? unaccompanied minors in Greece since 2020
SELECT sum("Unaccompanied minors") FROM asylum WHERE Year>=2020 AND "Country of asylum"='Greece'
--? how many cases were pending at the end of 2022
SELECT sum("Pending at year end") FROM asylum WHERE Year=2022
--? which year had the fewest applications
/*first*/ SELECT Year FROM asylum GROUP BY 1 ORDER BY sum(Applications)
--? decisions by procedure stage
SELECT sum("Total decisions") FROM asylum GROUP BY "Procedure stage"
--? How many Afghans applied in Austria?
SELECT sum(Applications) FROM asylum WHERE "Country of origin"='Afghanistan' AND "Country of asylum"='Austria'
SELECT sum(Applications) FROM asylum WHERE "Country of origin"='Afghanistan' AND "Country of asylum"='Austria' AND "Procedure stage"='First instance'
--? how many origin countries are covered
SELECT count(DISTINCT "Country of origin") FROM asylum
--? recognised on appeal in France
SELECT sum("Recognized decisions") FROM asylum WHERE "Procedure stage"='Appeal' AND "Country of asylum"='France'
--? complementary protection by origin region, 2021
SELECT sum("Complementary protection") FROM asylum WHERE Year=2021 GROUP BY "Origin region"
--? current backlog in Ireland
SELECT sum("Pending at year end") FROM asylum WHERE Year=2024 AND "Country of asylum"='Ireland'
--? rejected decisions as a share of total decisions by origin country
SELECT sum("Rejected decisions")/sum("Total decisions") FROM asylum GROUP BY "Country of origin"
--? Spain vs Italy applications in 2024
/*among*/ SELECT sum(Applications) FROM asylum WHERE Year=2024 AND "Country of asylum" IN ('Spain','Italy') GROUP BY "Country of asylum"
--? trend in applications to Sweden
SELECT sum(Applications) FROM asylum WHERE "Country of asylum"='Sweden' GROUP BY Year
--? by what percent did applications fall from 2019 to 2020
/*among*/ SELECT sum(Applications) FILTER(Year=2020)/sum(Applications) FILTER(Year=2019)-1 FROM asylum
/*among*/ SELECT 1-sum(Applications) FILTER(Year=2020)/sum(Applications) FILTER(Year=2019) FROM asylum
--? what share of 2024 applications came from Africa
/*among*/ SELECT sum(Applications) FILTER("Origin region"='Africa')/sum(Applications) FROM asylum WHERE Year=2024
--? recognition rate for Eritrea
/*among*/ SELECT sum("Recognized decisions")/sum("Total decisions") FROM asylum WHERE "Country of origin"='Eritrea'
/*among*/ SELECT sum("Recognized decisions")/sum("Total decisions"-"Otherwise closed") FROM asylum WHERE "Country of origin"='Eritrea'
/*among*/ SELECT sum("Recognized decisions"+"Complementary protection")/sum("Total decisions"-"Otherwise closed") FROM asylum WHERE "Country of origin"='Eritrea'
--? in which years did total applications exceed 300,000
SELECT Year FROM asylum GROUP BY 1 HAVING sum(Applications)>300000
--? which origin countries have more rejected than recognized decisions overall
SELECT "Country of origin" FROM asylum GROUP BY 1 HAVING sum("Rejected decisions")>sum("Recognized decisions")
--? which host country had the biggest increase in applications between 2020 and 2023
/*first*/ SELECT "Country of asylum" FROM asylum GROUP BY 1 ORDER BY sum(Applications) FILTER(Year=2023)-sum(Applications) FILTER(Year=2020) DESC
--? Did Belgium get more applications than the Netherlands in 2022?
/*among*/ SELECT sum(Applications) FROM asylum WHERE Year=2022 AND "Country of asylum" IN ('Belgium','Netherlands') GROUP BY "Country of asylum"
--? applications from Iraq in 2016 >> what about Somalia
SELECT sum(Applications) FROM asylum WHERE Year=2016 AND "Country of origin"='Somalia'
--? total decisions by year >> first instance only
SELECT sum("Total decisions") FROM asylum WHERE "Procedure stage"='First instance' GROUP BY Year
--? unaccompanied minors in 2023 >> by country of origin
SELECT sum("Unaccompanied minors") FROM asylum WHERE Year=2023 GROUP BY "Country of origin"
--? applications per 1000 inhabitants by host country
--? applications by month in 2024
--? how many people were deported from Germany
