-- today: 2024-10-14
-- offers: false
CREATE TABLE museums AS SELECT 'M'||lpad(i::VARCHAR,2,'0') AS "Site code", ['National Gallery of Art','Maritime Museum','Natural History Museum','Railway Museum','Museum of Childhood','Science Centre','Portrait Gallery','War Museum','Textile Museum','Museum of Rural Life','Modern Art Gallery','Mining Museum','Aviation Museum','Roman Fort Museum','Design Museum','Botanical Museum'][i] AS "Name of institution", ['Art','History','Science','Transport','History','Science','Art','History','Art','History','Art','History','Transport','History','Art','Science'][i] AS "Collection type", pick(i,'c',['Kingsport','Averley','Stonebridge','Wexham']) AS "City", CASE WHEN i%3=1 THEN 0 ELSE 6+i*0.75 END AS "Standard adult admission charge (£)", num(i,'f',1200,19000) AS "Exhibition floor area (sq m)" FROM range(1,17) t(i);
CREATE TABLE _v AS SELECT *, (num(i,'v',5000,90000)*(CASE WHEN month(m) IN (7,8) THEN 1.5 WHEN month(m) IN (4,10) THEN 1.2 ELSE 1 END)*(0.8+0.4*rnd(k,'v'))*op/30*(CASE WHEN year(m) IN (2020,2021) THEN 0.45 ELSE 1 END))::INT AS v FROM (SELECT i, i*1000+j AS k, (DATE '2019-01-01'+to_months(j::INT))::DATE AS m, CASE WHEN j IN (15,16,17,24,25) THEN 0 ELSE num(i*1000+j,'o',24,28) END AS op FROM range(1,17) t(i), range(0,69) u(j));
CREATE TABLE monthly_visits AS SELECT 'M'||lpad(i::VARCHAR,2,'0') AS "Site code", m AS "Month", op AS "Days open to the public", v AS "Total visits", (v*(0.1+rnd(i,'k')*0.25+rnd(k,'k')*0.04))::INT AS "of which: visits by children under 16", (v*(0.05+rnd(i,'ov')*0.35+rnd(k,'ov')*0.05))::INT AS "of which: visits by overseas residents", round(v/nullif(op,0),1) AS "Average visits per open day", (v*rnd(k,'sc')*0.002)::INT AS "Number of school groups hosted", CASE WHEN i%3=1 THEN 0 ELSE (v*(6+i*0.75)*0.62)::INT END AS "Admissions income (£)", (v*(1.5+rnd(i,'sh')*4+rnd(k,'sh')))::INT AS "Retail and catering income (£)", CASE WHEN op>0 THEN round(80+rnd(i,'re')*14+rnd(k,'re')*5,1) END AS "Visitors who would recommend a visit (%)" FROM _v ORDER BY 1,2;
--? how many visitors last year?
SELECT sum("Total visits") FROM monthly_visits WHERE year("Month")=2023
--? visits by museum so far this year
SELECT sum("Total visits") FROM monthly_visits WHERE year("Month")=2024 GROUP BY "Site code"
--? Railway Museum visits in August 2024
SELECT "Total visits" FROM monthly_visits JOIN museums USING ("Site code") WHERE "Month"='2024-08-01' AND "Name of institution"='Railway Museum'
--? school groups last month
SELECT sum("Number of school groups hosted") FROM monthly_visits WHERE "Month"='2024-09-01'
--? admissions income by city in 2023
SELECT sum("Admissions income (£)") FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2023 GROUP BY "City"
--? how many days was the War Museum open in 2020
SELECT sum("Days open to the public") FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2020 AND "Name of institution"='War Museum'
--? number of museums of each type
SELECT count(*) FROM museums GROUP BY "Collection type"
--? total income in 2022
SELECT sum("Admissions income (£)"+"Retail and catering income (£)") FROM monthly_visits WHERE year("Month")=2022
--? which museums are free?
SELECT "Name of institution" FROM museums WHERE "Standard adult admission charge (£)"=0
--? most popular museum in 2023
/*first*/ SELECT "Name of institution" FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2023 GROUP BY 1 ORDER BY sum("Total visits") DESC
--? how many kids came this year
SELECT sum("of which: visits by children under 16") FROM monthly_visits WHERE year("Month")=2024
--? what did the shops and cafes take in July?
SELECT sum("Retail and catering income (£)") FROM monthly_visits WHERE "Month"='2024-07-01'
--? which one do visitors like best?
/*first*/ SELECT "Name of institution" FROM monthly_visits JOIN museums USING ("Site code") GROUP BY 1 ORDER BY avg("Visitors who would recommend a visit (%)") DESC
--? dearest ticket, which museum
/*first*/ SELECT "Name of institution" FROM museums ORDER BY "Standard adult admission charge (£)" DESC
--? what share of visitors were foreign in 2023?
/*among*/ SELECT sum("of which: visits by overseas residents")/sum("Total visits") FROM monthly_visits WHERE year("Month")=2023
--? retail and catering spend per visitor by museum this year
SELECT sum("Retail and catering income (£)")/sum("Total visits") FROM monthly_visits WHERE year("Month")=2024 GROUP BY "Site code"
--? art museums' share of all visits
/*among*/ SELECT sum("Total visits") FILTER ("Collection type"='Art')/sum("Total visits") FROM monthly_visits JOIN museums USING ("Site code")
--? what percentage of Science Centre visitors are children
/*among*/ SELECT sum("of which: visits by children under 16")/sum("Total visits") FROM monthly_visits JOIN museums USING ("Site code") WHERE "Name of institution"='Science Centre'
--? visits 2023 against 2019
/*among*/ SELECT sum("Total visits") FILTER (year("Month")=2023), sum("Total visits") FILTER (year("Month")=2019) FROM monthly_visits
--? was this August busier than last August?
/*among*/ SELECT sum("Total visits") FILTER ("Month"='2024-08-01'), sum("Total visits") FILTER ("Month"='2023-08-01') FROM monthly_visits
--? Maritime vs Aviation, overseas visitors last year
/*among*/ SELECT sum("of which: visits by overseas residents") FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2023 AND "Name of institution" IN ('Maritime Museum','Aviation Museum') GROUP BY "Site code"
--? 3 least visited museums this year
SELECT "Name of institution" FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2024 GROUP BY 1 ORDER BY sum("Total visits") LIMIT 3
--? which city drew the most tourists from abroad in 2023?
/*first*/ SELECT "City" FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2023 GROUP BY 1 ORDER BY sum("of which: visits by overseas residents") DESC
--? top five for ticket sales in 2023
SELECT "Name of institution" FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2023 GROUP BY 1 ORDER BY sum("Admissions income (£)") DESC LIMIT 5
--? monthly footfall in 2024
SELECT sum("Total visits") FROM monthly_visits WHERE year("Month")=2024 GROUP BY "Month"
--? Design Museum visits in 2023 >> how many of them were from overseas?
SELECT sum("of which: visits by overseas residents") FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2023 AND "Name of institution"='Design Museum'
--? visits per year >> just Kingsport
SELECT sum("Total visits") FROM monthly_visits JOIN museums USING ("Site code") WHERE "City"='Kingsport' GROUP BY year("Month")
--? which museum hosted the most school groups in 2023? >> and this year?
/*first*/ SELECT "Name of institution" FROM monthly_visits JOIN museums USING ("Site code") WHERE year("Month")=2024 GROUP BY 1 ORDER BY sum("Number of school groups hosted") DESC
--? busiest day of the week?
--? how much government grant does the Portrait Gallery get
