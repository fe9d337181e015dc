-- today: 2016-08-10
-- offers: false
CREATE TABLE accommodation AS FROM rdataset('fpp3/aus_accommodation');
CREATE TABLE _t AS SELECT *, left("Date",4)::INT AS y, right("Date",1)::INT AS q FROM accommodation;
--? total takings in 2015
SELECT sum(Takings) FROM _t WHERE y=2015
--? average occupancy by state
SELECT avg(Occupancy) FROM _t GROUP BY State
--? Victoria takings 2014 Q3
SELECT Takings FROM _t WHERE State='Victoria' AND "Date"='2014 Q3'
--? CPI in the first quarter of 2010
SELECT DISTINCT CPI FROM _t WHERE "Date"='2010 Q1'
--? takings by state last quarter
SELECT Takings FROM _t WHERE "Date"='2016 Q2'
--? highest occupancy Tasmania has had
SELECT max(Occupancy) FROM _t WHERE State='Tasmania'
--? how many quarters was Queensland occupancy under 60
SELECT count(*) FROM _t WHERE State='Queensland' AND Occupancy<60
--? average quarterly takings for South Australia since 2010
SELECT avg(Takings) FROM _t WHERE State='South Australia' AND y>=2010
--? how much did NSW hotels make last year
SELECT sum(Takings) FROM _t WHERE State='New South Wales' AND y=2015
--? where are rooms the fullest
/*first*/ SELECT State FROM _t GROUP BY 1 ORDER BY avg(Occupancy) DESC
--? revenue year to date
SELECT sum(Takings) FROM _t WHERE y=2016
--? how full was WA in 2012
SELECT avg(Occupancy) FROM _t WHERE State='Western Australia' AND y=2012
--? which state was emptiest in 2009
/*first*/ SELECT State FROM _t WHERE y=2009 GROUP BY 1 ORDER BY avg(Occupancy)
--? when did Queensland earn the most
/*first*/ SELECT "Date" FROM _t WHERE State='Queensland' ORDER BY Takings DESC
/*first*/ SELECT y FROM _t WHERE State='Queensland' GROUP BY 1 ORDER BY sum(Takings) DESC
--? Victoria's share of national takings in 2015
/*among*/ SELECT sum(Takings) FILTER (State='Victoria')/sum(Takings) FROM _t WHERE y=2015
--? each state's percent of all takings
/*among*/ SELECT sum(Takings)/(SELECT sum(Takings) FROM _t) FROM _t GROUP BY State
--? in what share of quarters was the ACT above 70% occupancy
/*among*/ SELECT avg((Occupancy>70)::INT) FROM _t WHERE State='Australian Capital Territory'
--? ratio of New South Wales takings to Queensland's
SELECT sum(Takings) FILTER (State='New South Wales')/sum(Takings) FILTER (State='Queensland') FROM _t
--? % growth in takings from 2005 to 2015
/*among*/ SELECT sum(Takings) FILTER (y=2015)/sum(Takings) FILTER (y=2005)-1 FROM _t
--? does Tasmania take more than the Northern Territory
/*among*/ SELECT sum(Takings) FROM _t WHERE State IN ('Tasmania','Northern Territory') GROUP BY State
/*among*/ SELECT avg(Takings) FROM _t WHERE State IN ('Tasmania','Northern Territory') GROUP BY State
--? occupancy 2008 vs 2009
/*among*/ SELECT avg(Occupancy) FROM _t WHERE y IN (2008,2009) GROUP BY y
--? top three states by takings
SELECT State FROM _t GROUP BY 1 ORDER BY sum(Takings) DESC LIMIT 3
--? best year for occupancy
/*first*/ SELECT y FROM _t GROUP BY 1 ORDER BY avg(Occupancy) DESC
--? which state grew takings fastest between 2000 and 2015, in percent
/*first*/ SELECT State FROM _t GROUP BY 1 ORDER BY sum(Takings) FILTER (y=2015)/sum(Takings) FILTER (y=2000) DESC
--? yearly takings for Western Australia
SELECT sum(Takings) FROM _t WHERE State='Western Australia' GROUP BY y
--? Tasmania takings in 2013 >> and 2014
SELECT sum(Takings) FROM _t WHERE State='Tasmania' AND y=2014
--? takings by state for 2011 >> occupancy too, just the average
SELECT avg(Occupancy) FROM _t WHERE y=2011 GROUP BY State
--? which state had the highest takings in 2015 >> and the lowest
/*first*/ SELECT State FROM _t WHERE y=2015 GROUP BY 1 ORDER BY sum(Takings)
--? average nightly room rate in Victoria
--? how many international guests stayed in 2015
