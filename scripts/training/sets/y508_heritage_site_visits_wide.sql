-- today: 2025-03-10
-- weight: 3
CREATE TABLE _a AS SELECT i,round(4000+rnd(i,'b')**3*400000) AS b FROM range(210) t(i);
CREATE TABLE attraction_visits AS SELECT ['Aldwick','Barrow','Calder','Dunham','Eskdale','Farley','Glenmore','Harwood','Ingleby','Jesmond','Kelby','Langton','Marden','Norcott','Orley','Penrose','Quarley','Rushton','Selwood','Thorne','Ulverby','Verwood','Wexcombe','Yarnton','Ashcombe','Belsay','Cranmore','Denholm','Elsdon','Fenwick'][i%30+1]||' '||['Castle','Museum','Gardens','Abbey','Gallery','Hall','Railway'][i//30+1] AS "Attraction",['Castles','Museums','Parks & Gardens','Places of Worship','Art Galleries','Historic Houses','Heritage Railways'][i//30+1] AS "Category",pick(i%30,'r',['South West','North East','Midlands','East','North West']) AS "Region",pick(i,'o',['Charity','Local Authority','Private']) AS "Ownership",CASE WHEN rnd(i,'f')<0.3 THEN 'Free' ELSE 'Paid' END AS "Admission",CASE WHEN "Admission"='Paid' THEN num(i,'p',10,48)/2 END AS "Adult Price (£)",CASE WHEN rnd(i,'y')<0.65 THEN 'Yes' ELSE 'No' END AS "Open All Year",b::INT AS "Visits 2019",round(b*(0.2+rnd(i,'0')*0.25))::INT AS "Visits 2020",round(b*(0.4+rnd(i,'1')*0.3))::INT AS "Visits 2021",round(b*(0.65+rnd(i,'2')*0.3))::INT AS "Visits 2022",round(b*(0.75+rnd(i,'3')*0.3))::INT AS "Visits 2023",round(b*(0.8+rnd(i,'4')*0.35))::INT AS "Visits 2024" FROM _a;
--? Total visits in 2024
SELECT sum("Visits 2024") FROM attraction_visits
--? visits by region last year
SELECT sum("Visits 2024") FROM attraction_visits GROUP BY Region
--? How many attractions are free?
SELECT count(*) FROM attraction_visits WHERE Admission='Free'
--? Average adult price by category
SELECT avg("Adult Price (£)") FROM attraction_visits GROUP BY Category
--? Calder Castle visits in 2023
SELECT "Visits 2023" FROM attraction_visits WHERE Attraction='Calder Castle'
--? How many museums are in the South West?
SELECT count(*) FROM attraction_visits WHERE Category='Museums' AND Region='South West'
--? 2022 visits to historic houses
SELECT sum("Visits 2022") FROM attraction_visits WHERE Category='Historic Houses'
--? What was our biggest draw last year?
/*first*/ SELECT Attraction FROM attraction_visits ORDER BY "Visits 2024" DESC
--? footfall at council run sites in 2024
SELECT sum("Visits 2024") FROM attraction_visits WHERE Ownership='Local Authority'
--? What does it cost to get into a castle on average?
SELECT avg("Adult Price (£)") FROM attraction_visits WHERE Category='Castles'
SELECT avg(coalesce("Adult Price (£)",0)) FROM attraction_visits WHERE Category='Castles'
--? how many places are seasonal
SELECT count(*) FROM attraction_visits WHERE "Open All Year"='No'
--? Where was quietest in 2024?
/*first*/ SELECT Attraction FROM attraction_visits ORDER BY "Visits 2024"
/*first*/ SELECT Region FROM attraction_visits GROUP BY 1 ORDER BY sum("Visits 2024")
--? What share of 2024 visits were to free attractions?
/*among*/ SELECT sum("Visits 2024") FILTER(Admission='Free')/sum("Visits 2024") FROM attraction_visits
--? percent of attractions owned by charities
/*among*/ SELECT avg((Ownership='Charity')::INT) FROM attraction_visits
--? 2024 visits as a percent of 2019
/*among*/ SELECT sum("Visits 2024")/sum("Visits 2019") FROM attraction_visits
--? How much did visits grow from 2023 to 2024?
/*among*/ SELECT sum("Visits 2023"),sum("Visits 2024") FROM attraction_visits
/*among*/ SELECT sum("Visits 2024")/sum("Visits 2023")-1 FROM attraction_visits
/*among*/ SELECT sum("Visits 2024")-sum("Visits 2023") FROM attraction_visits
--? visits by year
SELECT sum(v) FROM (UNPIVOT attraction_visits ON COLUMNS('^Visits') INTO NAME y VALUE v) GROUP BY y
SELECT sum(COLUMNS('^Visits')) FROM attraction_visits
--? Castles vs museums in 2024
/*among*/ SELECT sum("Visits 2024") FROM attraction_visits WHERE Category IN ('Castles','Museums') GROUP BY Category
--? Top 10 attractions in 2024
SELECT Attraction,"Visits 2024" FROM attraction_visits ORDER BY 2 DESC LIMIT 10
--? Which category had the most visits in 2021?
/*first*/ SELECT Category FROM attraction_visits GROUP BY 1 ORDER BY sum("Visits 2021") DESC
--? Total visits in 2024 >> and 2020?
SELECT sum("Visits 2020") FROM attraction_visits
--? Top 10 attractions in 2024 >> paid only
SELECT Attraction,"Visits 2024" FROM attraction_visits WHERE Admission='Paid' ORDER BY 2 DESC LIMIT 10
--? How many attractions are free? >> by region
SELECT count(*) FROM attraction_visits WHERE Admission='Free' GROUP BY Region
--? How many visits in August 2024?
--? How many visitors came from overseas?
