-- today: 2025-08-05
CREATE TABLE museums AS SELECT 'MU'||(10+i) museum_ref, ['Maritime Museum','City Gallery','Science Hall','Railway Museum','Castle Keep','Modern Art Centre','Natural History House','Toy Museum','Textile Mill','Portrait Rooms','Space Dome','Roman Baths'][i+1] museum_name, ['History','Art','Science','History','History','Art','Science','History','History','Art','Science','History'][i+1] theme, ['Norwick','Selby','Tenby'][i%3+1] city, if(i%4=1,0,6+i) adult_ticket_gbp, num(i,'f',800,9000) floor_area_sqm, num(i,'s',12,140) staff_fte, if(i%5=4,'No','Yes') step_free_access FROM range(12) t(i);
CREATE TABLE monthly_visits AS SELECT museum_ref, (DATE '2021-01-01'+to_months(m::INT))::DATE month_start, round(num(museum_ref,'v',3000,22000)*(0.7+m*0.008)*(0.85+rnd(museum_ref||m,'a')*0.3)*if(m%12 IN (6,7),1.35,1))::INT adult_visits, round(adult_visits*(0.15+rnd(museum_ref,'c')*0.4+rnd(museum_ref||m,'c')*0.1))::INT child_visits, adult_visits+child_visits total_visits, round(total_visits*(0.05+rnd(museum_ref,'o')*0.3))::INT overseas_visits, num(museum_ref||m,'g',2,45) school_groups, num(museum_ref||m,'d',22,28) days_open, adult_visits*adult_ticket_gbp ticket_income_gbp, round(total_visits*(1+rnd(museum_ref||m,'s')*2),2) shop_income_gbp, round(total_visits*rnd(museum_ref||m,'n')*0.9,2) donations_gbp FROM museums, range(55) t(m) ORDER BY 2,1;
--? How many visitors last month?
SELECT sum(total_visits) FROM monthly_visits WHERE month_start='2025-07-01'
--? visits by museum in 2024
SELECT sum(total_visits) FROM monthly_visits WHERE year(month_start)=2024 GROUP BY museum_ref
--? Donations this year
SELECT sum(donations_gbp) FROM monthly_visits WHERE year(month_start)=2025
--? shop income by city
SELECT sum(shop_income_gbp) FROM monthly_visits JOIN museums USING(museum_ref) GROUP BY city
--? How many school groups came to Science Hall last year?
SELECT sum(school_groups) FROM monthly_visits JOIN museums USING(museum_ref) WHERE museum_name='Science Hall' AND year(month_start)=2024
--? number of history museums
SELECT count(*) FROM museums WHERE theme='History'
--? Average monthly visits at Castle Keep
SELECT avg(total_visits) FROM monthly_visits JOIN museums USING(museum_ref) WHERE museum_name='Castle Keep'
--? Which museums cost nothing to get into?
SELECT museum_name FROM museums WHERE adult_ticket_gbp=0
--? how many kids came in 2023
SELECT sum(child_visits) FROM monthly_visits WHERE year(month_start)=2023
--? Which site draws the most foreign tourists?
/*first*/ SELECT museum_name FROM monthly_visits JOIN museums USING(museum_ref) GROUP BY 1 ORDER BY sum(overseas_visits) DESC
--? what did we take on the door last month
SELECT sum(ticket_income_gbp) FROM monthly_visits WHERE month_start='2025-07-01'
--? How many people do we employ?
SELECT sum(staff_fte) FROM museums
--? What share of visits are from overseas?
/*among*/ SELECT sum(overseas_visits)/sum(total_visits) FROM monthly_visits
--? shop income per visitor in 2024
SELECT sum(shop_income_gbp)/sum(total_visits) FROM monthly_visits WHERE year(month_start)=2024
--? What percent of museums have step-free access?
/*among*/ SELECT avg((step_free_access='Yes')::INT) FROM museums
--? Visits by year
SELECT sum(total_visits) FROM monthly_visits GROUP BY year(month_start)
--? art vs science visits this year
/*among*/ SELECT sum(total_visits) FROM monthly_visits JOIN museums USING(museum_ref) WHERE theme<>'History' AND year(month_start)=2025 GROUP BY theme
--? Did ticket income grow between 2023 and 2024?
/*among*/ SELECT sum(ticket_income_gbp) FROM monthly_visits WHERE year(month_start) IN (2023,2024) GROUP BY year(month_start)
/*among*/ SELECT sum(ticket_income_gbp) FILTER(year(month_start)=2024)/sum(ticket_income_gbp) FILTER(year(month_start)=2023)-1 FROM monthly_visits
--? top 3 museums by donations
SELECT museum_name FROM monthly_visits JOIN museums USING(museum_ref) GROUP BY 1 ORDER BY sum(donations_gbp) DESC LIMIT 3
--? Which museum had the fewest visits last month?
/*first*/ SELECT museum_name FROM monthly_visits JOIN museums USING(museum_ref) WHERE month_start='2025-07-01' ORDER BY total_visits
--? How many visitors last month? >> same month last year?
SELECT sum(total_visits) FROM monthly_visits WHERE month_start='2024-07-01'
--? Donations this year >> just Selby
SELECT sum(donations_gbp) FROM monthly_visits JOIN museums USING(museum_ref) WHERE year(month_start)=2025 AND city='Selby'
--? shop income by city >> and ticket income
SELECT sum(ticket_income_gbp) FROM monthly_visits JOIN museums USING(museum_ref) GROUP BY city
--? Which exhibition was most popular?
--? running costs by museum
