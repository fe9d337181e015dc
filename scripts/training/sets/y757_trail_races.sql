-- today: 2023-11-13
-- weight: 3
CREATE TABLE race AS SELECT (y-2018)*10+k race_year_id,['Granite Peaks Ultra','Coastal Challenge','Lakeland Loop','Desert Crossing','Alpine Skyrace','Highland Fling','Canyon Run','Black Forest Trail','Volcano Traverse','Pine Ridge Classic'][k] "event",['United States','United Kingdom','United Kingdom','United States','France','United Kingdom','United States','Germany','Spain','United States'][k] host_country,make_date(y,[7,3,6,2,8,4,5,9,10,10][k],num(y*10+k,'d',3,26)::INT) "date",[161,55,105,120,72,85,100,64,115,50][k] distance_km,[7200,1400,4100,900,5200,2300,3100,2000,6400,1100][k] elevation_gain_m,distance_km//13 aid_stations,60+distance_km+(y-2018)*8 entry_fee FROM range(2018,2024) t(y),range(1,11) u(k);
CREATE TABLE _b AS SELECT race_year_id,race_year_id*100+j i,(j*13+race_year_id*37)%600 p,distance_km km,elevation_gain_m el,year("date") y FROM race,range(60) t(j) WHERE j<num(race_year_id,'n',25,52);
CREATE TABLE _c AS SELECT *,CASE WHEN rnd(i,'s')<.04 THEN 'DNS' WHEN rnd(i,'s')<.08+km/700 THEN 'DNF' ELSE 'Finished' END st,CASE WHEN st='Finished' THEN round((km+el/100)/(4.6+rnd(p,'v')*4+rnd(i,'v')),2) END h FROM _b;
CREATE TABLE runner_results AS SELECT race_year_id,i%100+101 bib,['Anna','Clare','Emma','Ines','Julia','Marta','Ben','Chris','David','Erik','Felix','Hugo','Ivan','Jon','Kilian','Luis','Marc','Neil','Pau','Tom'][p%20+1]||' '||['Adams','Blanc','Costa','Dahl','Evans','Ferrer','Gray','Huber','Irwin','Jones','Koch','Lopez','Meyer','Nash','Ortiz','Price','Roux','Shaw','Torres','Vidal','Walsh','Young','Ziegler','Baird','Cole','Drake','Frost','Hale','Kerr','Lowe'][p//20+1] runner,CASE WHEN p%20<6 THEN 'W' ELSE 'M' END gender,num(p,'a',20,60)+y-2018 age,pick(p,'n',['USA','GBR','FRA','ESP','GER','ITA','CAN']) nationality,pick(p,'c',[NULL,NULL,'Summit Striders','Valley Harriers','Trail Collective']) club,st status,h time_in_hours,CASE WHEN h IS NOT NULL THEN rank() OVER(PARTITION BY race_year_id ORDER BY h NULLS LAST) END "rank",round(h*60/km,2) pace_min_km,num(p,'v',380,900) perf_index FROM _c;
--? How many finishers did we have this year?
SELECT count(*) FROM runner_results JOIN race USING(race_year_id) WHERE status='Finished' AND year(date)=2023
--? Average finish time at the Lakeland Loop
SELECT avg(time_in_hours) FROM runner_results JOIN race USING(race_year_id) WHERE event='Lakeland Loop'
--? entries by event in 2022
SELECT count(*) FROM runner_results JOIN race USING(race_year_id) WHERE year(date)=2022 GROUP BY event
--? average age of the women
SELECT avg(age) FROM runner_results WHERE gender='W'
--? How many races were held in the UK?
SELECT count(*) FROM race WHERE host_country='United Kingdom'
SELECT count(DISTINCT event) FROM race WHERE host_country='United Kingdom'
--? how many different runners have taken part
SELECT count(DISTINCT runner) FROM runner_results
SELECT count(DISTINCT runner) FROM runner_results WHERE status<>'DNS'
--? entry fee for the Canyon Run in 2023
SELECT entry_fee FROM race WHERE event='Canyon Run' AND year(date)=2023
--? Average pace by nationality
SELECT avg(pace_min_km) FROM runner_results GROUP BY nationality
--? How many people dropped out last year?
SELECT count(*) FROM runner_results JOIN race USING(race_year_id) WHERE status='DNF' AND year(date)=2022
--? which course has the most climbing
/*first*/ SELECT event FROM race ORDER BY elevation_gain_m DESC
--? Who won Granite Peaks in 2023?
/*first*/ SELECT runner FROM runner_results JOIN race USING(race_year_id) WHERE event LIKE 'Granite%' AND year(date)=2023 AND "rank"=1
--? how many no-shows have we had
SELECT count(*) FROM runner_results WHERE status='DNS'
--? DNF rate by event
SELECT avg((status='DNF')::INT) FROM runner_results JOIN race USING(race_year_id) GROUP BY event
SELECT avg((status='DNF')::INT) FROM runner_results JOIN race USING(race_year_id) WHERE status<>'DNS' GROUP BY event
--? What percent of entries are women?
/*among*/ SELECT avg((gender='W')::INT) FROM runner_results
--? share of finishers older than 50
/*among*/ SELECT avg((age>50)::INT) FROM runner_results WHERE status='Finished'
--? Entries per year
SELECT count(*) FROM runner_results JOIN race USING(race_year_id) GROUP BY year(date)
--? men vs women average pace
/*among*/ SELECT avg(pace_min_km) FROM runner_results GROUP BY gender
--? Has the average entry fee gone up from 2019 to 2023?
/*among*/ SELECT avg(entry_fee) FROM race WHERE year(date) IN (2019,2023) GROUP BY year(date)
SELECT avg(entry_fee) FROM race WHERE year(date)>=2019 GROUP BY year(date)
--? Which club has the most finishes?
/*first*/ SELECT club FROM runner_results WHERE status='Finished' AND club IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC
--? 3 longest events
SELECT event FROM race GROUP BY 1 ORDER BY max(distance_km) DESC LIMIT 3
--? How many finishers did we have this year? >> by gender
SELECT count(*) FROM runner_results JOIN race USING(race_year_id) WHERE status='Finished' AND year(date)=2023 GROUP BY gender
--? Average finish time at the Lakeland Loop >> and the Desert Crossing?
SELECT avg(time_in_hours) FROM runner_results JOIN race USING(race_year_id) WHERE event='Desert Crossing'
--? entries by event in 2022 >> how many in all
SELECT count(*) FROM runner_results JOIN race USING(race_year_id) WHERE year(date)=2022
--? What was the temperature at the Desert Crossing in 2022?
--? most popular shoe brand among finishers
