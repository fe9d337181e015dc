-- today: 2025-06-02
-- weight: 3
CREATE TABLE _d AS SELECT n||s AS k,DATE '2024-01-01'+n::INT AS d,s,b,pick(n,'w',['Sunny','Cloudy','Rain']) AS w,b*(0.8+rnd(k,'v')*0.4)*CASE w WHEN 'Rain' THEN 0.45 WHEN 'Cloudy' THEN 0.85 ELSE 1 END*CASE WHEN isodow(d)>5 THEN 1.35 ELSE 1 END AS v FROM range(517) t(n),(VALUES ('Elm Plaza',320),('Route 9',410),('Southpoint',260),('Bayside',210)) u(s,b);
CREATE TABLE site_daily AS SELECT d AS business_date,dayname(d) AS day_of_week,s AS site,w AS weather,round(v*(0.35+rnd(k,'m')*0.2))::INT AS member_washes,round(v*0.55)::INT AS retail_washes,member_washes+retail_washes AS total_washes,round(retail_washes*(12+rnd(k,'p')*4),2) AS retail_sales,round(b*(3+rnd(k,'r')),2) AS membership_sales,round(retail_sales+membership_sales,2) AS net_sales,num(k,'n',0,9) AS new_members,num(k,'c',0,6) AS cancelled_members,num(k,'h',24,44) AS labor_hours,round(labor_hours*17.5,2) AS labor_cost,round(total_washes*(0.5+rnd(k,'x')*0.2),2) AS chemical_cost,total_washes*num(k,'g',26,36) AS water_gal,CASE WHEN rnd(k,'t')<0.08 THEN num(k,'u',10,180) ELSE 0 END AS downtime_min FROM _d ORDER BY 1,3;
--? Net sales last month
SELECT sum(net_sales) FROM site_daily WHERE business_date>='2025-05-01'
--? washes by site this year
SELECT sum(total_washes) FROM site_daily WHERE year(business_date)=2025 GROUP BY site
--? How many new members in April 2025?
SELECT sum(new_members) FROM site_daily WHERE year(business_date)=2025 AND month(business_date)=4
--? Average daily sales at Route 9
SELECT avg(net_sales) FROM site_daily WHERE site='Route 9'
--? chemical cost in 2024
SELECT sum(chemical_cost) FROM site_daily WHERE year(business_date)=2024
--? Total labor hours by site
SELECT sum(labor_hours) FROM site_daily GROUP BY site
--? How much water did Bayside use last month?
SELECT sum(water_gal) FROM site_daily WHERE business_date>='2025-05-01' AND site='Bayside'
--? How many cars did we do last month?
SELECT sum(total_washes) FROM site_daily WHERE business_date>='2025-05-01'
--? what have we spent on wages this year
SELECT sum(labor_cost) FROM site_daily WHERE year(business_date)=2025
--? Which location breaks down most?
/*first*/ SELECT site FROM site_daily GROUP BY 1 ORDER BY sum(downtime_min) DESC
/*first*/ SELECT site FROM site_daily GROUP BY 1 ORDER BY count(*) FILTER(downtime_min>0) DESC
--? How many people quit the plan this year?
SELECT sum(cancelled_members) FROM site_daily WHERE year(business_date)=2025
--? what was our best day ever
/*first*/ SELECT business_date FROM site_daily GROUP BY 1 ORDER BY sum(net_sales) DESC
/*first*/ SELECT business_date FROM site_daily GROUP BY 1 ORDER BY sum(total_washes) DESC
--? Labor as a percent of sales
/*among*/ SELECT sum(labor_cost)/sum(net_sales) FROM site_daily
--? What share of washes are members?
/*among*/ SELECT sum(member_washes)/sum(total_washes) FROM site_daily
--? chemical cost per wash by site
SELECT sum(chemical_cost)/sum(total_washes) FROM site_daily GROUP BY site
--? Sales by month this year
SELECT sum(net_sales) FROM site_daily WHERE year(business_date)=2025 GROUP BY month(business_date)
--? average washes on sunny vs rainy days
/*among*/ SELECT avg(total_washes) FROM site_daily WHERE weather<>'Cloudy' GROUP BY weather
/*among*/ SELECT sum(total_washes)/count(DISTINCT business_date) FROM site_daily WHERE weather<>'Cloudy' GROUP BY weather
--? Were May sales better than May last year?
/*among*/ SELECT sum(net_sales) FROM site_daily WHERE month(business_date)=5 GROUP BY year(business_date)
--? Which day of the week has the most washes?
/*first*/ SELECT day_of_week FROM site_daily GROUP BY 1 ORDER BY sum(total_washes) DESC
--? Which site has the lowest membership sales?
/*first*/ SELECT site FROM site_daily GROUP BY 1 ORDER BY sum(membership_sales)
--? Net sales last month >> by site
SELECT sum(net_sales) FROM site_daily WHERE business_date>='2025-05-01' GROUP BY site
--? chemical cost in 2024 >> and labor cost?
SELECT sum(labor_cost) FROM site_daily WHERE year(business_date)=2024
--? Average daily sales at Route 9 >> Saturdays only
SELECT avg(net_sales) FROM site_daily WHERE site='Route 9' AND day_of_week='Saturday'
--? What's our electricity bill?
--? sales by wash package
