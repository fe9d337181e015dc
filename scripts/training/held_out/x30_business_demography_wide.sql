-- today: 2025-02-10
CREATE TABLE _l AS SELECT a,s,m,y,round((200+rnd(a,'a')*900)*(.4+rnd(s,'s')*1.4)*(.8+rnd(a*10+s,'x')*.4)*(1+(y-2018)*(rnd(a,'g')*.05-.008))*[1,.12,.105][m+1]*CASE WHEN m=0 THEN 1 ELSE .75+rnd(a||'-'||s||'-'||m||y,'n')*.5 END)::INT v FROM range(12) p(a),range(7) q(s),range(3) r(m),range(2018,2025) t(y);
CREATE TABLE business_demography AS SELECT 'D070'||(10+a) AS "Area code", ['Ashbourne','Brackley','Calder Vale','Dunwich','Eastmoor','Fairhaven','Glenridge','Holbeck','Kingsmere','Lynford','Marlow Bay','Redcliffe'][a+1] AS "District", ['Northern','Central','Coastal'][1+a%3] AS "Sub-region", ['C','F','G','H','I','J','M'][s+1] AS "SIC section", ['Manufacturing','Construction','Retail','Transport','Accommodation and food','Information and communication','Professional services'][s+1] AS "Industry", ['Active enterprises','Enterprise births','Enterprise deaths'][m+1] AS "Measure", max(v) FILTER(y=2018) AS "2018", max(v) FILTER(y=2019) AS "2019", max(v) FILTER(y=2020) AS "2020", max(v) FILTER(y=2021) AS "2021", max(v) FILTER(y=2022) AS "2022", max(v) FILTER(y=2023) AS "2023", max(v) FILTER(y=2024) AS "2024" FROM _l GROUP BY a,s,m ORDER BY a,s,m;
--? How many active enterprises were there in 2024?
SELECT sum("2024") FROM business_demography WHERE Measure='Active enterprises'
--? enterprise births by industry 2023
SELECT sum("2023") FROM business_demography WHERE Measure='Enterprise births' GROUP BY Industry
--? Enterprise deaths in Dunwich in 2020
SELECT sum("2020") FROM business_demography WHERE Measure='Enterprise deaths' AND District='Dunwich'
--? active construction enterprises last year
SELECT sum("2024") FROM business_demography WHERE Measure='Active enterprises' AND Industry='Construction'
--? How many districts do we cover?
SELECT count(DISTINCT District) FROM business_demography
--? Births by sub-region in 2022
SELECT sum("2022") FROM business_demography WHERE Measure='Enterprise births' GROUP BY "Sub-region"
--? retail deaths in the Coastal sub-region, 2024
SELECT sum("2024") FROM business_demography WHERE Measure='Enterprise deaths' AND Industry='Retail' AND "Sub-region"='Coastal'
--? How many start-ups did we get last year?
SELECT sum("2024") FROM business_demography WHERE Measure='Enterprise births'
--? how many firms went under in 2021
SELECT sum("2021") FROM business_demography WHERE Measure='Enterprise deaths'
--? How big is our hospitality sector now?
SELECT sum("2024") FROM business_demography WHERE Measure='Active enterprises' AND Industry='Accommodation and food'
--? where did the most new companies set up in 2024?
/*first*/ SELECT District FROM business_demography WHERE Measure='Enterprise births' GROUP BY 1 ORDER BY sum("2024") DESC
--? How many tech firms are trading in Holbeck?
SELECT sum("2024") FROM business_demography WHERE Measure='Active enterprises' AND District='Holbeck' AND "SIC section"='J'
--? What share of active enterprises were in manufacturing in 2024?
/*among*/ SELECT sum("2024") FILTER(Industry='Manufacturing')/sum("2024") FROM business_demography WHERE Measure='Active enterprises'
--? business birth rate 2024
/*among*/ SELECT sum("2024") FILTER(Measure='Enterprise births')/sum("2024") FILTER(Measure='Active enterprises') FROM business_demography
--? What percent of 2023 deaths were in Northern?
/*among*/ SELECT sum("2023") FILTER("Sub-region"='Northern')/sum("2023") FROM business_demography WHERE Measure='Enterprise deaths'
--? Enterprise births by year
SELECT sum(n) FROM (UNPIVOT business_demography ON "2018","2019","2020","2021","2022","2023","2024" INTO NAME yr VALUE n) WHERE Measure='Enterprise births' GROUP BY yr
SELECT sum("2018"),sum("2019"),sum("2020"),sum("2021"),sum("2022"),sum("2023"),sum("2024") FROM business_demography WHERE Measure='Enterprise births'
--? growth in active enterprises from 2018 to 2024
/*among*/ SELECT sum("2024")/sum("2018")-1 FROM business_demography WHERE Measure='Active enterprises'
/*among*/ SELECT sum("2024")-sum("2018") FROM business_demography WHERE Measure='Active enterprises'
--? Were there more births than deaths in 2020?
/*among*/ SELECT sum("2020") FROM business_demography WHERE NOT Measure='Active enterprises' GROUP BY Measure
/*among*/ SELECT sum("2020") FILTER(Measure='Enterprise births')-sum("2020") FILTER(Measure='Enterprise deaths') FROM business_demography
--? Top 5 districts by active enterprises in 2024
SELECT District,sum("2024") FROM business_demography WHERE Measure='Active enterprises' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? Which industry had the fewest deaths in 2022?
/*first*/ SELECT Industry FROM business_demography WHERE Measure='Enterprise deaths' GROUP BY 1 ORDER BY sum("2022")
--? How many active enterprises were there in 2024? >> and in 2019?
SELECT sum("2019") FROM business_demography WHERE Measure='Active enterprises'
--? Enterprise deaths in Dunwich in 2020 >> what about births
SELECT sum("2020") FROM business_demography WHERE Measure='Enterprise births' AND District='Dunwich'
--? active construction enterprises last year >> by district
SELECT sum("2024") FROM business_demography WHERE Measure='Active enterprises' AND Industry='Construction' GROUP BY District
--? How many people work in retail?
--? enterprise births in 2015
