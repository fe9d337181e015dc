-- today: 2025-03-03
-- weight: 3
CREATE TABLE _b AS SELECT k,n,k*10000+n i, DATE '2024-01-01'+n::INT d, pick(n,'w',['Clear','Cloudy','Rain']) w, ([170,125,95][k]*[.7,.75,.85,1,1.4,1.55,1.1][isodow(d)]*(.8+rnd(i,'g')*.4)*CASE WHEN w='Rain' THEN .88 ELSE 1 END)::INT g, round(g*(24+rnd(i,'f')*6),2) f, round(g*(6+rnd(i,'a')*6),2) a, round(g*(2+rnd(i,'n')),2) na, round((f+a)*rnd(i,'c')*.04,2) c, round(f+a+na-c,2) net FROM range(1,4) x(k), range(427) y(n);
CREATE TABLE daily_sales_summary AS SELECT d business_date, ['Downtown','Harborside','Westgate'][k] restaurant_name, dayname(d) day_of_week, w weather, g guest_count, (g/(2.1+rnd(i,'k')*.5))::INT check_count, f food_sales, a alcohol_sales, na na_bev_sales, round(f+a+na,2) gross_sales, c comp_amount, net net_sales, round(rnd(i,'v')**3*160,2) void_amount, round(net*.08,2) tax_amount, round(net*(.15+rnd(i,'t')*.05),2) gratuity_amount, round(45+g*.38+rnd(i,'h')*10,1) labor_hrs, round(labor_hrs*(17+k*.5),2) labor_cost, (g*.17)::INT reservations_booked, (g*.17*rnd(i,'ns')*.16)::INT reservation_no_shows, num(i,'tt',48,82) avg_turn_time_min, num(i,'os',-1800,1200)/100 cash_over_short, pick(i,'m',[['Rosa M','Theo B'],['Caleb W','Nina P'],['Amir H','Jess L']][k]) closing_mgr, CASE WHEN rnd(i,'no')<.07 THEN pick(i,'nn',['Large party in back room','Short one server','POS down 20 min','Ran out of salmon']) END log_notes FROM _b ORDER BY 1,2;
--? What were sales yesterday?
SELECT sum(net_sales) FROM daily_sales_summary WHERE business_date='2025-03-02'
SELECT sum(gross_sales) FROM daily_sales_summary WHERE business_date='2025-03-02'
SELECT net_sales FROM daily_sales_summary WHERE business_date='2025-03-02'
--? net sales by location last month
SELECT sum(net_sales) FROM daily_sales_summary WHERE year(business_date)=2025 AND month(business_date)=2 GROUP BY restaurant_name
--? How many guests did Harborside serve in January?
SELECT sum(guest_count) FROM daily_sales_summary WHERE year(business_date)=2025 AND month(business_date)=1 AND restaurant_name='Harborside'
--? Labor cost this year
SELECT sum(labor_cost) FROM daily_sales_summary WHERE year(business_date)=2025
--? average Saturday sales at Downtown
SELECT avg(net_sales) FROM daily_sales_summary WHERE restaurant_name='Downtown' AND day_of_week='Saturday'
SELECT avg(gross_sales) FROM daily_sales_summary WHERE restaurant_name='Downtown' AND day_of_week='Saturday'
--? total tips in December
SELECT sum(gratuity_amount) FROM daily_sales_summary WHERE month(business_date)=12
--? voids by manager
SELECT sum(void_amount) FROM daily_sales_summary GROUP BY closing_mgr
--? How many days did Westgate do over 5000 net?
SELECT count(*) FROM daily_sales_summary WHERE restaurant_name='Westgate' AND net_sales>5000
--? How many covers did we do last month?
SELECT sum(guest_count) FROM daily_sales_summary WHERE year(business_date)=2025 AND month(business_date)=2
--? what's our spend per head
SELECT sum(net_sales)/sum(guest_count) FROM daily_sales_summary
SELECT sum(gross_sales)/sum(guest_count) FROM daily_sales_summary
SELECT avg(net_sales/guest_count) FROM daily_sales_summary
--? How much booze did we sell in 2024?
SELECT sum(alcohol_sales) FROM daily_sales_summary WHERE year(business_date)=2024
--? how long do people stay at the table?
SELECT avg(avg_turn_time_min) FROM daily_sales_summary
SELECT sum(avg_turn_time_min*check_count)/sum(check_count) FROM daily_sales_summary
--? Labor percentage by restaurant
SELECT sum(labor_cost)/sum(net_sales) FROM daily_sales_summary GROUP BY restaurant_name
SELECT sum(labor_cost)/sum(gross_sales) FROM daily_sales_summary GROUP BY restaurant_name
--? What's our no-show rate?
/*among*/ SELECT sum(reservation_no_shows)/sum(reservations_booked) FROM daily_sales_summary
--? food as a share of gross sales
/*among*/ SELECT sum(food_sales)/sum(gross_sales) FROM daily_sales_summary
--? Do we get fewer guests on rainy days than clear days?
/*among*/ SELECT avg(guest_count) FROM daily_sales_summary WHERE weather IN ('Rain','Clear') GROUP BY weather
/*among*/ SELECT sum(guest_count)/count(DISTINCT business_date) FROM daily_sales_summary WHERE weather IN ('Rain','Clear') GROUP BY weather
--? Westgate net sales by month in 2024
SELECT sum(net_sales) FROM daily_sales_summary WHERE year(business_date)=2024 AND restaurant_name='Westgate' GROUP BY month(business_date)
--? comps in February vs January
/*among*/ SELECT sum(comp_amount) FROM daily_sales_summary WHERE year(business_date)=2025 AND month(business_date)<3 GROUP BY month(business_date)
--? Which day of the week is slowest?
/*first*/ SELECT day_of_week FROM daily_sales_summary GROUP BY 1 ORDER BY avg(net_sales)
--? Downtown's 5 best days by net sales
SELECT business_date FROM daily_sales_summary WHERE restaurant_name='Downtown' ORDER BY net_sales DESC LIMIT 5
--? net sales by location last month >> all together?
SELECT sum(net_sales) FROM daily_sales_summary WHERE year(business_date)=2025 AND month(business_date)=2
--? Labor cost this year >> and hours?
SELECT sum(labor_hrs) FROM daily_sales_summary WHERE year(business_date)=2025
--? total tips in December >> per restaurant
SELECT sum(gratuity_amount) FROM daily_sales_summary WHERE month(business_date)=12 GROUP BY restaurant_name
--? What's our most popular dish?
--? lunch vs dinner sales
