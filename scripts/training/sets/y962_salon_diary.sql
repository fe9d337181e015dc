-- today: 2025-12-02
-- weight: 3
-- offers: false
CREATE TABLE services AS FROM (VALUES (1,'Cut & Finish','Hair',45,42),(2,'Highlights','Hair',120,95),(3,'Gel Manicure','Nails',50,30),(4,'Facial','Beauty',60,55),(5,'Brow Shape','Beauty',15,14)) t(service_id,service_name,service_group,duration_min,list_price);
CREATE TABLE appts AS SELECT i+1 appt_id, DATE '2024-09-01'+num(i,'d',0,455)::INT appt_date, num(i,'l',0,30) lead_days, appt_date-lead_days::INT created_date, 'C'||num(i,'c',100,480) client_ref, pick(i,'t',['Chloe','Dee','Marco','Priya']) team_member, pick(i,'v',[1,2,3,4,5]) service_id, if(rnd(i,'s')<.86,'completed',pick(i,'x',['cancelled','no_show'])) status, pick(i,'h',['app','phone','front_desk']) channel, if(status='completed',pick(i,'o',[0,0,0,5]),0) discount, if(status='completed',[42,95,30,55,14][service_id]-discount,0) service_sales, if(status='completed',pick(i,'r',[0,0,0,18]),0) retail_sales, if(status='completed',num(i,'p',0,6),0) tip FROM range(2400) t(i);
--? completed appointments last month
SELECT count(*) FROM appts WHERE status='completed' AND appt_date>='2025-11-01'
--? Service sales by stylist
SELECT sum(service_sales) FROM appts GROUP BY team_member
--? Dee's tips this year
SELECT sum(tip) FROM appts WHERE team_member='Dee' AND year(appt_date)=2025
--? How much is a facial?
SELECT list_price FROM services WHERE service_id=4
--? how many cancellations in June
SELECT count(*) FROM appts WHERE status='cancelled' AND month(appt_date)=6
--? total discounts given
SELECT sum(discount) FROM appts
--? Service sales from highlights
SELECT sum(service_sales) FROM appts WHERE service_id=2
--? bookings by channel
SELECT count(*) FROM appts GROUP BY channel
--? How many times did people not turn up?
SELECT count(*) FROM appts WHERE status='no_show'
--? how far ahead do people book?
SELECT avg(lead_days) FROM appts
--? Who shifts the most product?
/*first*/ SELECT team_member FROM appts GROUP BY 1 ORDER BY sum(retail_sales) DESC
--? which treatment takes longest
/*first*/ SELECT service_name FROM services ORDER BY duration_min DESC
--? no show rate by channel
SELECT avg((status='no_show')::INT) FROM appts GROUP BY channel
--? What share of service sales is hair?
/*among*/ SELECT sum(service_sales) FILTER(service_id<3)/sum(service_sales) FROM appts
--? Marco's cancellation rate
/*among*/ SELECT avg((status='cancelled')::INT) FROM appts WHERE team_member='Marco'
--? retail sales by month in 2025
SELECT sum(retail_sales) FROM appts WHERE year(appt_date)=2025 GROUP BY month(appt_date)
--? Service sales November 2025 vs November 2024
/*among*/ SELECT sum(service_sales) FROM appts WHERE month(appt_date)=11 GROUP BY year(appt_date)
--? Does Priya get more in tips than Marco?
/*among*/ SELECT sum(tip) FROM appts WHERE team_member IN('Priya','Marco') GROUP BY team_member
--? most booked service
/*first*/ SELECT service_name FROM appts JOIN services USING(service_id) GROUP BY 1 ORDER BY count(*) DESC
--? top 2 staff by tips
SELECT team_member FROM appts GROUP BY 1 ORDER BY sum(tip) DESC LIMIT 2
--? Dee's tips this year >> and Chloe's
SELECT sum(tip) FROM appts WHERE team_member='Chloe' AND year(appt_date)=2025
--? total discounts given >> by service
SELECT sum(discount) FROM appts GROUP BY service_id
--? Service sales by stylist >> last month only
SELECT sum(service_sales) FROM appts WHERE appt_date>='2025-11-01' GROUP BY team_member
--? average age of our clients
--? Which shampoo sells best?
