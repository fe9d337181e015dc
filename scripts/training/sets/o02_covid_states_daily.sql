-- today: 2022-01-03
CREATE TABLE _s AS FROM (VALUES ('Arizona','04',7278717,1),('Colorado','08',5758736,2),('Georgia','13',10617423,3),('Michigan','26',9986857,4),('Nevada','32',3080156,5),('Ohio','39',11689100,6),('Oregon','41',4217737,7),('Vermont','50',623989,8)) t(state,fips,population,k);
CREATE TABLE _d AS SELECT *, i*10+k AS j, DATE '2021-01-01'+i::INT AS date, population/1e5*(26+20*cos(i/52+k/5))*(.6+rnd(k,'l')*.8) AS lv, (lv*(.7+rnd(j,'c')*.6)*CASE WHEN isodow(date)=7 THEN .5 ELSE 1 END)::INT AS c, (lv*.03*rnd(j,'d'))::INT AS de FROM _s, range(0,365) t(i);
CREATE TABLE covid_states_daily AS SELECT date,state,fips,c AS new_cases,(population//18+sum(c) OVER w)::BIGINT AS cumulative_cases,de AS new_deaths,(population//1000+sum(de) OVER w)::BIGINT AS cumulative_deaths,(lv*(.55+rnd(j,'h')*.1))::INT AS hospitalized_currently,(lv*(.11+rnd(j,'i')*.04))::INT AS icu_currently,(c*4+population*.002*(.7+rnd(j,'t')*.6))::INT AS new_tests,CASE WHEN i>=13 THEN (population*(.0018+.006*exp(-pow((i-100)/45,2)))*(.7+rnd(j,'v')*.6))::INT END AS daily_vaccinations,population FROM _d WINDOW w AS (PARTITION BY state ORDER BY i) ORDER BY date,state;
--? new cases by state in December
SELECT sum(new_cases) FROM covid_states_daily WHERE month(date)=12 GROUP BY state
--? how many people died in Ohio in 2021
SELECT sum(new_deaths) FROM covid_states_daily WHERE state='Ohio'
--? peak hospitalizations in Michigan
SELECT max(hospitalized_currently) FROM covid_states_daily WHERE state='Michigan'
/*first*/ SELECT date,hospitalized_currently FROM covid_states_daily WHERE state='Michigan' ORDER BY 2 DESC
--? cumulative cases in Georgia as of June 30
SELECT cumulative_cases FROM covid_states_daily WHERE state='Georgia' AND date='2021-06-30'
--? which state gave the most vaccinations
/*first*/ SELECT state FROM covid_states_daily GROUP BY 1 ORDER BY sum(daily_vaccinations) DESC
--? How many patients are in ICU right now?
SELECT sum(icu_currently) FROM covid_states_daily WHERE date='2021-12-31'
--? average daily cases in Nevada
SELECT avg(new_cases) FROM covid_states_daily WHERE state='Nevada'
--? tests in march 2021
SELECT sum(new_tests) FROM covid_states_daily WHERE month(date)=3
--? population of Oregon
SELECT DISTINCT population FROM covid_states_daily WHERE state='Oregon'
--? worst day for new cases in Arizona
/*first*/ SELECT date FROM covid_states_daily WHERE state='Arizona' ORDER BY new_cases DESC
--? top 3 states by deaths
SELECT state FROM covid_states_daily GROUP BY 1 ORDER BY sum(new_deaths) DESC LIMIT 3
SELECT state FROM covid_states_daily GROUP BY 1 ORDER BY max(cumulative_deaths) DESC LIMIT 3
--? latest cumulative deaths for each state
SELECT cumulative_deaths FROM covid_states_daily WHERE date='2021-12-31'
--? vaccinations per month in Colorado
SELECT sum(daily_vaccinations) FROM covid_states_daily WHERE state='Colorado' GROUP BY month(date)
--? vermont new cases between Aug 1 and Aug 15
SELECT sum(new_cases) FROM covid_states_daily WHERE state='Vermont' AND date BETWEEN '2021-08-01' AND '2021-08-15'
--? new cases per 100k people by state for the year
SELECT sum(new_cases)*1e5/max(population) FROM covid_states_daily GROUP BY state
--? new cases as a share of tests in Ohio
/*among*/ SELECT sum(new_cases)/sum(new_tests) FROM covid_states_daily WHERE state='Ohio'
--? Georgia vs Michigan deaths in Q3
/*among*/ SELECT sum(new_deaths) FROM covid_states_daily WHERE state IN ('Georgia','Michigan') AND quarter(date)=3 GROUP BY state
--? change in new cases from October to November
/*among*/ SELECT sum(new_cases) FILTER(month(date)=11)-sum(new_cases) FILTER(month(date)=10) FROM covid_states_daily
/*among*/ SELECT sum(new_cases) FILTER(month(date)=11)/sum(new_cases) FILTER(month(date)=10)-1 FROM covid_states_daily
/*among*/ SELECT sum(new_cases) FROM covid_states_daily WHERE month(date) IN (10,11) GROUP BY month(date)
--? monthly trend of deaths
SELECT sum(new_deaths) FROM covid_states_daily GROUP BY month(date)
--? what percent of all new cases came from Arizona
/*among*/ SELECT sum(new_cases) FILTER(state='Arizona')/sum(new_cases) FROM covid_states_daily
--? which weekday has the fewest reported cases
/*first*/ SELECT dayname(date) FROM covid_states_daily GROUP BY 1 ORDER BY sum(new_cases)
--? days with no deaths in Vermont
SELECT count(*) FROM covid_states_daily WHERE state='Vermont' AND new_deaths=0
--? states that never had more than 2000 cases in a day
SELECT state FROM covid_states_daily GROUP BY 1 HAVING max(new_cases)<=2000
--? correlation of new cases and people in hospital
/*among*/ SELECT corr(new_cases,hospitalized_currently) FROM covid_states_daily
--? how many people died in Ohio in 2021 >> by quarter
SELECT sum(new_deaths) FROM covid_states_daily WHERE state='Ohio' GROUP BY quarter(date)
--? peak hospitalizations in Michigan >> and Colorado
SELECT max(hospitalized_currently) FROM covid_states_daily WHERE state='Colorado'
/*first*/ SELECT date,hospitalized_currently FROM covid_states_daily WHERE state='Colorado' ORDER BY 2 DESC
--? new cases by state in December >> same for tests
SELECT sum(new_tests) FROM covid_states_daily WHERE month(date)=12 GROUP BY state
--? deaths by age group
--? new cases in Texas in July
--? how many people recovered in Georgia
