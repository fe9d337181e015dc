-- today: 2024-09-09
-- weight: 3
CREATE TABLE stations AS SELECT 400+i AS station_id,['Union Square','Harbor Front','University','Airport','Mill Street','Oak Park','Stadium','City Hall','Riverside','Northgate','Elm Junction','Museum','Foundry','Lakeview','Hillcrest','Market East','Fairgrounds','Westfield'][i] AS station_name,['Red','Blue','Green'][1+i%3] AS line,num(i,'z',1,3) AS fare_zone,(rnd(i,'a')<0.7)::INT AS ada_accessible,if(rnd(i,'p')<0.5,0,num(i,'q',8,90)*10) AS parking_spaces,num(i,'o',1972,2012) AS year_opened FROM range(1,19) t(i);
CREATE TABLE _a AS SELECT station_id,(DATE '2022-01-01'+to_months(m::INT))::DATE AS mo,f,station_id*1000+m*10+k AS j,floor((20000+pow(rnd(station_id,'b'),2)*220000)*w*(1+m*0.011)*(0.88+0.24*rnd(j,'e')))::INT AS e,floor(e*(0.73+0.1*rnd(j,'w')))::INT AS wd,floor((e-wd)*0.58)::INT AS sa,round(e*fare,2) AS rev FROM stations,range(32) r(m),(VALUES (1,'Adult',0.68,2.5),(2,'Student',0.2,1.25),(3,'Senior',0.12,1.0)) t(k,f,w,fare);
CREATE TABLE ridership AS SELECT station_id,mo AS month_beginning,coalesce(f,'All') AS fare_type,sum(wd)::INT AS weekday_entries,sum(sa)::INT AS saturday_entries,sum(e-wd-sa)::INT AS sunday_entries,sum(e)::INT AS total_entries,sum(rev)::DOUBLE AS fare_revenue FROM _a GROUP BY station_id,mo,ROLLUP(f) ORDER BY 2,1,3;
--? Total entries last month
SELECT sum(total_entries) FROM ridership WHERE fare_type='All' AND month_beginning='2024-08-01'
--? fare revenue by line this year
SELECT sum(fare_revenue) FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' AND year(month_beginning)=2024 GROUP BY line
--? How many stations are on the Blue line?
SELECT count(*) FROM stations WHERE line='Blue'
--? Student entries in 2023
SELECT sum(total_entries) FROM ridership WHERE fare_type='Student' AND year(month_beginning)=2023
--? How many parking spaces do we have?
SELECT sum(parking_spaces) FROM stations
--? Average monthly entries at Airport
SELECT avg(total_entries) FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' AND station_name='Airport'
--? revenue by fare type in 2023
SELECT sum(fare_revenue) FROM ridership WHERE fare_type<>'All' AND year(month_beginning)=2023 GROUP BY fare_type
--? How much did we take at the farebox last year?
SELECT sum(fare_revenue) FROM ridership WHERE fare_type='All' AND year(month_beginning)=2023
--? Which stops can't a wheelchair use?
SELECT station_name FROM stations WHERE ada_accessible=0
--? what's our quietest stop?
/*first*/ SELECT station_name FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' GROUP BY 1 ORDER BY sum(total_entries)
--? How many trips have pensioners made this year?
SELECT sum(total_entries) FROM ridership WHERE fare_type='Senior' AND year(month_beginning)=2024
--? weekend passengers at Stadium in July 2024
SELECT saturday_entries+sunday_entries FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' AND station_name='Stadium' AND month_beginning='2024-07-01'
/*among*/ SELECT saturday_entries,sunday_entries FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' AND station_name='Stadium' AND month_beginning='2024-07-01'
--? What share of riders are students?
/*among*/ SELECT sum(total_entries) FILTER (fare_type='Student')/sum(total_entries) FILTER (fare_type='All') FROM ridership
--? Revenue per entry this year
/*among*/ SELECT sum(fare_revenue)/sum(total_entries) FROM ridership WHERE fare_type='All' AND year(month_beginning)=2024
--? What percent of stations are accessible?
/*among*/ SELECT avg(ada_accessible) FROM stations
--? Monthly ridership this year
SELECT sum(total_entries) FROM ridership WHERE fare_type='All' AND year(month_beginning)=2024 GROUP BY month_beginning
--? How much did ridership grow from 2022 to 2023?
/*among*/ SELECT sum(total_entries) FROM ridership WHERE fare_type='All' AND year(month_beginning)<2024 GROUP BY year(month_beginning)
/*among*/ SELECT sum(total_entries*if(year(month_beginning)=2023,1,-1)) FROM ridership WHERE fare_type='All' AND year(month_beginning)<2024
/*among*/ SELECT sum(total_entries) FILTER (year(month_beginning)=2023)/sum(total_entries) FILTER (year(month_beginning)=2022)-1 FROM ridership WHERE fare_type='All'
--? Red vs Green line entries last month
/*among*/ SELECT sum(total_entries) FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' AND month_beginning='2024-08-01' AND line<>'Blue' GROUP BY line
--? 5 busiest stations in 2023
SELECT station_name FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' AND year(month_beginning)=2023 GROUP BY 1 ORDER BY sum(total_entries) DESC LIMIT 5
--? Which fare type brings in the most revenue?
/*first*/ SELECT fare_type FROM ridership WHERE fare_type<>'All' GROUP BY 1 ORDER BY sum(fare_revenue) DESC
--? Total entries last month >> by zone
SELECT sum(total_entries) FROM ridership JOIN stations USING(station_id) WHERE fare_type='All' AND month_beginning='2024-08-01' GROUP BY fare_zone
--? Student entries in 2023 >> just at University
SELECT sum(total_entries) FROM ridership JOIN stations USING(station_id) WHERE fare_type='Student' AND year(month_beginning)=2023 AND station_name='University'
--? fare revenue by line this year >> and altogether?
SELECT sum(fare_revenue) FROM ridership WHERE fare_type='All' AND year(month_beginning)=2024
--? What's our busiest hour?
--? How many trains ran late on the Red line?
