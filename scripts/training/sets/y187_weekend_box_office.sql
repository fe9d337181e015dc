-- today: 2024-12-31
-- weight: 3
CREATE TABLE _f AS SELECT i,['Silent','Crimson','Last','Broken','Golden','Midnight','Wild','Paper','Frozen','Hidden','Iron','Distant'][1+i%12]||' '||['Harbour','Kingdom','Summer','Signal','Orchard','Frontier','Promise','Tide','Circus','Witness'][1+i//12] AS f,pick(i,'d',['Meridian','Northlight','Bluebird Pictures','Atlas','Kino House','Redwood']) AS d,pick(i,'g',['Drama','Comedy','Action','Horror','Animation','Documentary']) AS g,pick(i,'c',['USA','UK','France','India','South Korea']) AS c,num(i,'w',0,101) AS w0,num(i,'n',4,13) AS n,60000+pow(rnd(i,'o'),4)*9000000 AS o FROM range(120) t(i);
CREATE TABLE _w AS SELECT *,DATE '2023-01-08'+((w0+k)*7)::INT AS dt,round(o*pow(0.5+0.25*rnd(i,'l'),k)*(0.9+0.2*rnd(i*100+k,'x')))::BIGINT AS gr FROM _f,range(13) r(k) WHERE k<n AND w0+k<=103;
CREATE TABLE weekly_box_office AS SELECT dt AS "Week Ending",rank() OVER (PARTITION BY dt ORDER BY gr DESC) AS "Rank",f AS "Film",d AS "Distributor",g AS "Genre",c AS "Country",k+1 AS "Week Number",ceil(least(720,sqrt(o)/4)*pow(0.82,k))::INT AS "Screens",round(gr/(7.5+2*rnd(i,'p')))::INT AS "Admissions",gr AS "Weekly Gross",(sum(gr) OVER (PARTITION BY i ORDER BY k))::BIGINT AS "Gross To Date" FROM _w ORDER BY 1,2;
--? Total box office in 2024
SELECT sum("Weekly Gross") FROM weekly_box_office WHERE year("Week Ending")=2024
--? How much did Crimson Harbour gross?
SELECT sum("Weekly Gross") FROM weekly_box_office WHERE Film='Crimson Harbour'
--? How many films are there?
SELECT count(DISTINCT Film) FROM weekly_box_office
--? admissions by genre this year
SELECT sum(Admissions) FROM weekly_box_office WHERE year("Week Ending")=2024 GROUP BY Genre
--? Gross by distributor
SELECT sum("Weekly Gross") FROM weekly_box_office GROUP BY Distributor
--? how many horror films did Meridian have
SELECT count(DISTINCT Film) FROM weekly_box_office WHERE Genre='Horror' AND Distributor='Meridian'
--? Average total gross per film
SELECT sum("Weekly Gross")/count(DISTINCT Film) FROM weekly_box_office
--? How many tickets were sold in November?
SELECT sum(Admissions) FROM weekly_box_office WHERE strftime("Week Ending",'%Y-%m')='2024-11'
--? Which movie had the biggest opening?
/*first*/ SELECT Film FROM weekly_box_office WHERE "Week Number"=1 ORDER BY "Weekly Gross" DESC
--? What's number one right now?
/*first*/ SELECT Film FROM weekly_box_office ORDER BY "Week Ending" DESC,"Rank"
--? how long did Golden Summer stay in cinemas?
SELECT max("Week Number") FROM weekly_box_office WHERE Film='Golden Summer'
--? What did cartoons take last year?
SELECT sum("Weekly Gross") FROM weekly_box_office WHERE Genre='Animation' AND year("Week Ending")=2023
--? Northlight's market share in 2024
/*among*/ SELECT sum("Weekly Gross") FILTER (Distributor='Northlight')/sum("Weekly Gross") FROM weekly_box_office WHERE year("Week Ending")=2024
--? What's the average ticket price?
/*among*/ SELECT sum("Weekly Gross")/sum(Admissions) FROM weekly_box_office
--? What share of the gross comes in the first week?
/*among*/ SELECT sum("Weekly Gross") FILTER ("Week Number"=1)/sum("Weekly Gross") FROM weekly_box_office
--? Monthly gross in 2024
SELECT sum("Weekly Gross") FROM weekly_box_office WHERE year("Week Ending")=2024 GROUP BY month("Week Ending")
--? Are admissions up on last year?
/*among*/ SELECT sum(Admissions) FROM weekly_box_office GROUP BY year("Week Ending")
/*among*/ SELECT sum(Admissions*if(year("Week Ending")=2024,1,-1)) FROM weekly_box_office
/*among*/ SELECT sum(Admissions) FILTER (year("Week Ending")=2024)/sum(Admissions) FILTER (year("Week Ending")=2023)-1 FROM weekly_box_office
--? comedy vs action gross
/*among*/ SELECT sum("Weekly Gross") FROM weekly_box_office WHERE Genre IN ('Comedy','Action') GROUP BY Genre
--? Top 5 highest grossing films
SELECT Film FROM weekly_box_office GROUP BY 1 ORDER BY sum("Weekly Gross") DESC LIMIT 5
--? Which week had the most admissions?
/*first*/ SELECT "Week Ending" FROM weekly_box_office GROUP BY 1 ORDER BY sum(Admissions) DESC
--? Top 5 highest grossing films >> only French ones
SELECT Film FROM weekly_box_office WHERE Country='France' GROUP BY 1 ORDER BY sum("Weekly Gross") DESC LIMIT 5
--? Total box office in 2024 >> and 2023?
SELECT sum("Weekly Gross") FROM weekly_box_office WHERE year("Week Ending")=2023
--? How much did Crimson Harbour gross? >> week by week
SELECT "Weekly Gross" FROM weekly_box_office WHERE Film='Crimson Harbour'
--? Which film made the most profit?
--? top directors by gross
